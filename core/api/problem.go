package api

import (
	"errors"
	"fmt"
)

// A Code names a kind of error. Codes are stable; the wording of details is not.
type Code string

// The error codes.
const (
	BadRequest   Code = "bad-request"
	BadFile      Code = "bad-file"
	NotFound     Code = "not-found"
	UnknownWord  Code = "unknown-word"
	NoDictionary Code = "no-dictionary"
	TooLarge     Code = "too-large"
	Unauthorized Code = "unauthorized"
	Forbidden    Code = "forbidden"
	NotAllowed   Code = "method-not-allowed"
	Busy         Code = "busy"
	BackEnd      Code = "back-end"
	Internal     Code = "internal"
)

var kinds = map[Code]struct {
	status int
	title  string
}{
	BadRequest:   {400, "Bad request"},
	BadFile:      {422, "Unreadable file"},
	NotFound:     {404, "Not found"},
	UnknownWord:  {404, "Unknown word"},
	NoDictionary: {404, "No bilingual dictionary"},
	TooLarge:     {413, "Past a limit"},
	Unauthorized: {401, "Key needed"},
	Forbidden:    {403, "Forbidden"},
	NotAllowed:   {405, "Method not allowed"},
	Busy:         {503, "Busy"},
	BackEnd:      {502, "The search back end failed"},
	Internal:     {500, "Internal error"},
}

// A Problem is an error in the form of RFC 9457.
type Problem struct {
	Type        string   `json:"type"`
	Title       string   `json:"title"`
	Status      int      `json:"status"`
	Detail      string   `json:"detail"`
	Code        Code     `json:"code"`
	Suggestions []string `json:"suggestions,omitempty"` // near spellings of an unknown word
}

func (p *Problem) Error() string { return p.Detail }

// Errorf returns a problem of the given kind.
func Errorf(code Code, format string, args ...any) *Problem {
	return &Problem{
		Type: "urn:polyseme:problem:" + string(code), Title: kinds[code].title, Status: kinds[code].status,
		Detail: fmt.Sprintf(format, args...), Code: code,
	}
}

// AsProblem returns the problem in err, or else an internal one.
func AsProblem(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	return Errorf(Internal, "%v", err)
}
