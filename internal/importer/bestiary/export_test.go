package bestiary

var DigestLine = digestLine
