import {type Colour, colours} from '../rules/players.js';
import {capitalise} from '../text/words.js';
import {humansOf, type Snapshot} from './match.js';

export type Names = Readonly<Partial<Record<Colour, string>>>;

/** Whoever looks at a match through one screen. */
export type Viewer = {
	/** The colours that they move. A watcher moves none. */
	readonly colours: readonly Colour[];
	readonly names: Names;
	readonly mayUndo: boolean;
	readonly mayHint: boolean;
};

/** The people at a table of their own move every colour that the computer does not. */
export function keyboardViewer({seats}: Snapshot): Viewer {
	const levels = colours.filter(colour => seats[colour] !== 'human');
	const names = Object.fromEntries(levels.map(colour => [colour, capitalise(seats[colour])]));
	return {colours: humansOf(seats), names, mayUndo: true, mayHint: true};
}

/** Between people at two terminals there are no aids. With no colour, it is a watcher. */
export function seatViewer(colour: Colour | undefined, names: Names): Viewer {
	return {colours: colour ? [colour] : [], names, mayUndo: false, mayHint: false};
}

/** The side that is "you", if they play one side only. */
export function ownColourOf(viewer: Viewer): Colour | undefined {
	return viewer.colours.length === 1 ? viewer.colours[0] : undefined;
}
