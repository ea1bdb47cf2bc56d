package statblock

import (
	"regexp"
	"sync"
)

// lazyRegexp is a regular expression that is compiled when it is first used. Most runs of the bot read no stat
// block, and compiling this package's at the start would keep more than a megabyte resident.
type lazyRegexp func() *regexp.Regexp

func pattern(text string) lazyRegexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

func (l lazyRegexp) Match(b []byte) bool                    { return l().Match(b) }
func (l lazyRegexp) MatchString(s string) bool              { return l().MatchString(s) }
func (l lazyRegexp) FindString(s string) string             { return l().FindString(s) }
func (l lazyRegexp) FindStringIndex(s string) []int         { return l().FindStringIndex(s) }
func (l lazyRegexp) FindStringSubmatch(s string) []string   { return l().FindStringSubmatch(s) }
func (l lazyRegexp) FindStringSubmatchIndex(s string) []int { return l().FindStringSubmatchIndex(s) }
func (l lazyRegexp) FindSubmatch(b []byte) [][]byte         { return l().FindSubmatch(b) }
func (l lazyRegexp) FindSubmatchIndex(b []byte) []int       { return l().FindSubmatchIndex(b) }
func (l lazyRegexp) FindAllString(s string, n int) []string { return l().FindAllString(s, n) }
func (l lazyRegexp) FindAllStringSubmatch(s string, n int) [][]string {
	return l().FindAllStringSubmatch(s, n)
}
func (l lazyRegexp) ReplaceAll(b, with []byte) []byte       { return l().ReplaceAll(b, with) }
func (l lazyRegexp) ReplaceAllString(s, with string) string { return l().ReplaceAllString(s, with) }
func (l lazyRegexp) ReplaceAllStringFunc(s string, with func(string) string) string {
	return l().ReplaceAllStringFunc(s, with)
}
