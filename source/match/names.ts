import {type Colour, colourNames} from '../rules/players.js';

export type Names = Readonly<Partial<Record<Colour, string | undefined>>>;

/** Someone who gave no name is called by their colour. */
export function nameOf(colour: Colour, names: Names | undefined): string {
	return names?.[colour] ?? colourNames[colour];
}
