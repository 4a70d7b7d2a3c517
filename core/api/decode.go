package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// FromJSON decodes a request from a JSON object. An unknown field is an error.
func FromJSON(data []byte) Decoder {
	return func(request any) error {
		d := json.NewDecoder(bytes.NewReader(data))
		d.DisallowUnknownFields()
		err := d.Decode(request)
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
			return Errorf(BadRequest, "%s cannot be a JSON %s", wrong.Field, wrong.Value)
		}
		if err == nil && d.More() {
			err = errors.New("more follows the object")
		}
		if err != nil {
			return Errorf(BadRequest, "the request is not a valid JSON object: %s", strings.TrimPrefix(err.Error(), "json: "))
		}
		return nil
	}
}

// FromQuery decodes a request from URL parameters named as its JSON fields are.
// A list repeats its parameter, and a flag with no value is true.
func FromQuery(query map[string][]string) Decoder {
	return func(request any) error {
		v := reflect.ValueOf(request).Elem()
		fields := reflect.VisibleFields(v.Type())
		for _, name := range slices.Sorted(maps.Keys(query)) {
			i := slices.IndexFunc(fields, func(f reflect.StructField) bool {
				tag, _, _ := strings.Cut(f.Tag.Get("json"), ",")
				return tag == name && tag != "" && tag != "-"
			})
			if i < 0 {
				return Errorf(BadRequest, "there is no parameter %q", name)
			}
			if want := setField(v.FieldByIndex(fields[i].Index), query[name]); want != "" {
				return Errorf(BadRequest, "%s must be %s", name, want)
			}
		}
		return nil
	}
}

// setField stores values in a field, or says what they should have been.
func setField(field reflect.Value, values []string) (want string) {
	if list, ok := field.Addr().Interface().(*[]string); ok {
		*list = values
		return ""
	}
	if len(values) != 1 {
		return "given once"
	}
	switch value := values[0]; field.Kind() {
	case reflect.Pointer:
		field.Set(reflect.New(field.Type().Elem()))
		return setField(field.Elem(), values)
	case reflect.String:
		field.SetString(value)
	case reflect.Bool:
		b, err := strconv.ParseBool(value)
		if err != nil && value != "" {
			return "true or false"
		}
		field.SetBool(b || value == "")
	case reflect.Int:
		n, err := strconv.Atoi(value)
		if err != nil {
			return "a whole number"
		}
		field.SetInt(int64(n))
	case reflect.Float64:
		x, err := strconv.ParseFloat(value, 64)
		if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
			return "a number"
		}
		field.SetFloat(x)
	default:
		return "sent as JSON"
	}
	return ""
}

// oneOf checks a parameter that has a few allowed values, or none.
func oneOf[T ~string](name string, value T, allowed ...T) error {
	if value == "" || slices.Contains(allowed, value) {
		return nil
	}
	names := make([]string, len(allowed))
	for i, a := range allowed {
		names[i] = string(a)
	}
	return Errorf(BadRequest, "%s cannot be %q: choose from %s", name, value, strings.Join(names, ", "))
}
