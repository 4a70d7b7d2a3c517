// Polyseme splits synonyms into senses and searches by sense. Run "polyseme help" for its commands.
package main

import (
	"os"

	"github.com/polyseme/polyseme/server/cli"
)

func main() { os.Exit(cli.Main()) }
