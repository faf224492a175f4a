package bot

import "hanoi/bot/internal/art"

// Tiles gives the drawn board's emoji as PNGs, by name. A bot whose app already has them uploads none at its start.
func Tiles() (map[string][]byte, error) {
	pictures := map[string][]byte{}
	for _, tile := range art.Tiles() {
		png, err := tile.PNG()
		if err != nil {
			return nil, err
		}
		pictures[tile.Name] = png
	}
	return pictures, nil
}
