package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/builtin"
)

var languageCode = regexp.MustCompile(`^([a-z]{2,3})(?:[-_]([A-Za-z]{2}))?$`)

// thesaurusFolders are where packages and LibreOffice put their thesauri.
var thesaurusFolders = []string{
	"/usr/share/mythes",
	"/usr/share/myspell",
	"/opt/libreoffice*/share/extensions/dict-*",
	"/Applications/LibreOffice.app/Contents/Resources/extensions/dict-*",
	`C:\Program Files\LibreOffice\share\extensions\dict-*`,
}

// locate finds the file, folder or installed thesaurus that a name stands for.
// A language code means the thesaurus even beside a folder of that name.
func locate(name string) (path string, isFolder bool, err error) {
	info, err := os.Stat(name)
	code := languageCode.FindStringSubmatch(name)
	if code == nil || err == nil && !info.IsDir() {
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%s: no such file; the built-in lexicons are %s, and a code such as it names LibreOffice's thesaurus",
				name, strings.Join(builtin.Names(), " and "))
		}
		return name, err == nil && info.IsDir(), err
	}
	if path, ok := installedThesaurus(code[1], code[2]); ok {
		return path, false, nil
	}
	if err == nil {
		return name, true, nil
	}
	return "", false, fmt.Errorf("no thesaurus for %q is installed: add LibreOffice's (on Debian, apt install mythes-%s), "+
		"or give the path of its .dat file", name, strings.ToLower(strings.ReplaceAll(name, "_", "-")))
}

// installedThesaurus finds LibreOffice's thesaurus for a language. Failing the
// region's, it prefers the one named as the language is: de_DE before de_CH.
func installedThesaurus(language, region string) (string, bool) {
	if language == "no" {
		language = "nb" // Bokmål
	}
	of := func(region string) string { return "th_" + language + "_" + strings.ToUpper(region) + "*.dat" }
	patterns := slices.Compact([]string{of(cmp.Or(region, language)), of(language), of(""), "thes_" + language + ".dat"})
	folders := thesaurusFolders
	if list, ok := os.LookupEnv("POLYSEME_THESAURI"); ok {
		folders = filepath.SplitList(list)
	}
	for _, pattern := range patterns {
		for _, folder := range folders {
			if paths, _ := filepath.Glob(filepath.Join(folder, pattern)); len(paths) > 0 {
				return paths[0], true
			}
		}
	}
	return "", false
}
