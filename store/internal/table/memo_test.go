package table

import "testing"

func TestAMemoDecodesOnlyWhatHasChangedAndStaysSmall(t *testing.T) {
	var b Bucket[string]
	b.Remember(2)
	decodings := 0
	decode := func(_, value []byte) (string, error) {
		decodings++
		return string(value), nil
	}
	// bbolt reuses the memory of its values.
	page := make([]byte, 1)
	for i, step := range []struct {
		key, value string
		decodings  int
	}{{"a", "1", 1}, {"a", "1", 1}, {"a", "2", 2}, {"a", "1", 3}, {"b", "1", 4}, {"a", "1", 4}, {"c", "3", 5}} {
		copy(page, step.value)
		got, err := b.memo.get([]byte(step.key), page, decode)
		if err != nil || got != step.value || decodings != step.decodings || len(b.memo.byKey) > 2 {
			t.Errorf("step %d gave %q and %v, after %d decodings and with %d kept", i, got, err, decodings, len(b.memo.byKey))
		}
	}
}
