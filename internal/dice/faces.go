package dice

// Faces returns what the dice that count showed, in the order rolled.
func (r *Roll) Faces() (faces []int) {
	for _, m := range r.marks {
		if m.face != 0 && !m.dropped {
			faces = append(faces, m.face)
		}
	}
	return faces
}
