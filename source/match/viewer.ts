import {type Colour, isBot} from '../rules/players.js';
import {capitalise} from '../text/words.js';
import {humansOf, type Terms} from './match.js';
import {type Names, nameOfBot} from './names.js';

/** Whoever looks at a match through one screen. */
export type Viewer = {
	/** The colours that they move. A watcher moves none. */
	readonly colours: readonly Colour[];
	readonly names: Names;
	readonly mayUndo: boolean;
	readonly mayHint: boolean;
};

/** A computer that was given no name is called by its level, and a bot by its file. */
export function namesOf({seats, names}: Terms): Names {
	function nameOf(colour: Colour): string | undefined {
		const player = seats[colour];
		if (player === 'human') return names?.[colour];
		return names?.[colour] ?? (isBot(player) ? nameOfBot(player) : capitalise(player));
	}

	return {red: nameOf('red'), yellow: nameOf('yellow')};
}

/** The people at a table of their own move every colour that the computer does not. */
export function keyboardViewer(terms: Terms): Viewer {
	return {colours: humansOf(terms.seats), names: namesOf(terms), mayUndo: true, mayHint: true};
}

/** Between people at two terminals there are no aids. With no colour, it is a watcher. */
export function seatViewer(colour: Colour | undefined, names: Names): Viewer {
	return {colours: colour ? [colour] : [], names, mayUndo: false, mayHint: false};
}

/** The names of the people alone. The computer's turn and its wins go by its colour. */
export function peopleOf({seats}: Terms, {names}: Viewer): Names {
	return Object.fromEntries(humansOf(seats).map(colour => [colour, names[colour]]));
}

/** The side that is "you", if they play one side only. */
export function ownColourOf(viewer: Viewer): Colour | undefined {
	return viewer.colours.length === 1 ? viewer.colours[0] : undefined;
}
