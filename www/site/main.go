// Command site writes the page into a folder that any static host can serve.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/polyseme/polyseme/www"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: site FOLDER")
	}
	for name, content := range www.Files() {
		path := filepath.Join(os.Args[1], name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(path, content(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
