// Package deep copies, compares and walks plain data by reflection, so that a new field is never forgotten.
package deep

import (
	"bytes"
	"reflect"
	"unsafe"
)

// Copy returns a copy that shares nothing exported with the original, which must have no cycles.
func Copy[T any](original *T) *T {
	clone := *original
	unshare(reflect.ValueOf(&clone).Elem())
	return &clone
}

func unshare(v reflect.Value) {
	if !v.CanSet() {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			unshare(v.Field(i))
		}
	case reflect.Pointer:
		if !v.IsNil() {
			v.Set(copyOf(v.Elem()).Addr())
		}
	case reflect.Interface:
		if !v.IsNil() {
			v.Set(copyOf(v.Elem()))
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice && !v.IsNil() {
			v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		}
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case reflect.Map:
		if v.IsNil() {
			return
		}
		clone := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			clone.SetMapIndex(key, copyOf(value))
		}
		v.Set(clone)
	}
}

func copyOf(v reflect.Value) reflect.Value {
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	unshare(clone)
	return clone
}

// Same reports whether a and b are certainly equal. Whatever they share is not looked into, so
// comparing a shallow copy with its original costs the same however much they hold. It is several
// times as fast as reflect.DeepEqual because it keeps no watch for cycles: past maxDepth it says false.
func Same(a, b any) bool {
	return reflect.TypeOf(a) == reflect.TypeOf(b) && same(reflect.ValueOf(a), reflect.ValueOf(b), 0)
}

const maxDepth = 32

func same(a, b reflect.Value, depth int) bool {
	switch a.Kind() {
	case reflect.String:
		return a.String() == b.String()
	case reflect.Int, reflect.Int64:
		return a.Int() == b.Int()
	case reflect.Bool:
		return a.Bool() == b.Bool()
	case reflect.Struct:
		for i := range a.NumField() {
			if !same(a.Field(i), b.Field(i), depth) {
				return false
			}
		}
		return true
	case reflect.Array:
		return sameItems(a, b, depth)
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return sameTarget(a, b, depth+1)
	case reflect.Func, reflect.Interface:
		if a.IsNil() || b.IsNil() || a.Kind() == reflect.Func {
			return a.IsNil() && b.IsNil()
		}
		return a.Elem().Type() == b.Elem().Type() && same(a.Elem(), b.Elem(), depth)
	}
	return a.Equal(b)
}

func sameTarget(a, b reflect.Value, depth int) bool {
	switch {
	case a.Kind() != reflect.Pointer && a.Len() != b.Len():
		return false
	case a.UnsafePointer() == b.UnsafePointer():
		return true
	case a.IsNil() || b.IsNil() || depth > maxDepth:
		return false
	case a.Kind() == reflect.Pointer:
		return bytes.Equal(memory(a, 1), memory(b, 1)) || same(a.Elem(), b.Elem(), depth)
	case a.Kind() == reflect.Slice:
		return bytes.Equal(memory(a, a.Len()), memory(b, b.Len())) || sameItems(a, b, depth)
	}
	for key, value := range a.Seq2() {
		other := b.MapIndex(key)
		if !other.IsValid() || !same(value, other, depth) {
			return false
		}
	}
	return true
}

// memory returns the bytes of the first items that a pointer or a slice refers to. A shallow copy has the same ones.
// Comparing those first halves the cost of a write that reads a hundred creatures (BenchmarkChange in store).
func memory(v reflect.Value, items int) []byte {
	return unsafe.Slice((*byte)(v.UnsafePointer()), items*int(v.Type().Elem().Size()))
}

func sameItems(a, b reflect.Value, depth int) bool {
	for i := range a.Len() {
		if !same(a.Index(i), b.Index(i), depth) {
			return false
		}
	}
	return true
}

// Leaves visits each number, string and boolean that is exported from what root points to, map keys
// included. Those outside maps can be set. The data must have no cycles.
func Leaves(root any, visit func(reflect.Value)) { leaves(reflect.ValueOf(root), visit) }

func leaves(v reflect.Value, visit func(reflect.Value)) {
	if !v.IsValid() || !v.CanInterface() {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			leaves(v.Field(i), visit)
		}
	case reflect.Pointer, reflect.Interface:
		leaves(v.Elem(), visit)
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			leaves(v.Index(i), visit)
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			leaves(key, visit)
			leaves(value, visit)
		}
	default:
		visit(v)
	}
}
