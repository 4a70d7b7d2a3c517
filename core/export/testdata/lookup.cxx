// Prints what LibreOffice's libmythes finds for each word: lookup IDX DAT WORD...
#include <cstdio>
#include <cstring>
#include <mythes.hxx>

int main(int argc, char** argv) {
  MyThes thesaurus(argv[1], argv[2]);
  for (int i = 3; i < argc; i++) {
    mentry* meanings = nullptr;
    int n = thesaurus.Lookup(argv[i], strlen(argv[i]), &meanings);
    for (int m = 0; m < n; m++) {
      printf("%s: %s, %d words, last %s\n", argv[i], meanings[m].defn, meanings[m].count, meanings[m].psyns[meanings[m].count - 1]);
    }
    thesaurus.CleanUpAfterLookup(&meanings, n);
  }
}
