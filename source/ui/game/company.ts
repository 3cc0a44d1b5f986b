import type {Colour} from '../../rules/players.js';
import type {MenuItem} from '../kit/menu-layout.js';

/** Given when the other player is at another terminal. There are then no hints and no undo. */
export type Company = {
	/** The colour that this screen controls. */
	readonly colour: Colour;
	readonly names: Readonly<Record<Colour, string>>;
	/** For the status bar. */
	readonly note?: string | undefined;
	/** Short lines for the panel. */
	readonly asides?: readonly string[] | undefined;
	readonly afterGameItems: readonly MenuItem[];
	readonly menuItems: readonly MenuItem[];
};
