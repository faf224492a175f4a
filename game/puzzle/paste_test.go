package puzzle

import "testing"

func TestACodeIsReadFromAChatLine(t *testing.T) {
	for want, texts := range map[string][]string{
		"cyclic-CCBA": {
			"Try cyclic-CCBA", "try cyclic-ccba!", "Ann: can you beat cyclic-CCBA in 20?", "Try CCBA on cyclic", "试试cyclic-CCBA吧",
			"Попробуй **cyclic–CCBA**", "cyclic-CCBA, I said cyclic-CCBA",
		},
		"BACCA":               {"Try BACCA", "not bad, now try BACCA.", "here is a BACCA for you", "Try BACCA to see"},
		"BAC-to-CCA":          {"Try BAC-to-CCA :)", "Try BAC to CCA", "try bac to cca"},
		"BCB-to-ACD-room5321": {"this is hard: BCB-to-ACD-room5321", "Try BCB to ACD, room 5321"},
		"": {
			"not bad at all", "Try BACCA or CABBA", "Try BAC CA", "Try BAC-to-CCX", "Try BAC to CCX", "Try cylic-CCBA", "Try BAXCA",
			"Try BACСA", "Try BAC → CCA", "Try BCB to ACD, room 5 3 2 1", "Try CCBA, cyclic or adjacent",
		},
	} {
		for _, text := range texts {
			if task, err := ParseCode(text, nil); task.Code() != want {
				t.Errorf("%q: got %q, %v; want %q", text, task.Code(), err, want)
			}
		}
	}
}
