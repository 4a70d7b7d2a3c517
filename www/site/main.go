// Command site writes the page into a folder that any static host can serve.
// Features name the routes that the host also has, as the Worker does.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/polyseme/polyseme/www"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: site FOLDER [FEATURE…]")
	}
	var features []www.Feature
	for _, name := range os.Args[2:] {
		features = append(features, www.Feature(name))
	}
	for name, content := range www.Files(features...) {
		path := filepath.Join(os.Args[1], name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(path, content(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
