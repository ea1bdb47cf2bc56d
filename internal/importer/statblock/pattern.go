package statblock

import (
	"regexp"
	"sync"
)

// lazy is a regular expression that is compiled when it is first used. Most runs of the bot read no stat block, and
// compiling this package's at the start would keep more than a megabyte resident.
type lazy func() *regexp.Regexp

func pattern(text string) lazy {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

func (l lazy) Match(b []byte) bool                    { return l().Match(b) }
func (l lazy) MatchString(s string) bool              { return l().MatchString(s) }
func (l lazy) FindString(s string) string             { return l().FindString(s) }
func (l lazy) FindStringIndex(s string) []int         { return l().FindStringIndex(s) }
func (l lazy) FindStringSubmatch(s string) []string   { return l().FindStringSubmatch(s) }
func (l lazy) FindStringSubmatchIndex(s string) []int { return l().FindStringSubmatchIndex(s) }
func (l lazy) FindSubmatch(b []byte) [][]byte         { return l().FindSubmatch(b) }
func (l lazy) FindSubmatchIndex(b []byte) []int       { return l().FindSubmatchIndex(b) }
func (l lazy) FindAllString(s string, n int) []string { return l().FindAllString(s, n) }
func (l lazy) FindAllStringSubmatch(s string, n int) [][]string {
	return l().FindAllStringSubmatch(s, n)
}
func (l lazy) ReplaceAll(b, with []byte) []byte       { return l().ReplaceAll(b, with) }
func (l lazy) ReplaceAllString(s, with string) string { return l().ReplaceAllString(s, with) }
func (l lazy) ReplaceAllStringFunc(s string, with func(string) string) string {
	return l().ReplaceAllStringFunc(s, with)
}
