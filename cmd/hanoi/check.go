package main

import (
	"fmt"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func check(in *invocation) error {
	s, files, err := in.tower(2)
	if err != nil {
		return err
	}
	source := os.Stdin
	if len(files) > 0 && files[0] != "-" {
		if source, err = os.Open(files[0]); err != nil {
			return err
		}
		defer source.Close()
	}
	verdict, err := s.Variant.Check(s.Start.Discs(), transform.NewReader(source, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return err
	}
	if fmt.Println(verdict); !verdict.Solved() {
		return errReported
	}
	return nil
}
