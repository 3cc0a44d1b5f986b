import type {Watchable} from '../match/store.js';
import type {Table} from '../match/table.js';
import type {Colour, LevelName} from '../rules/players.js';

/** A seat is held for a guest who `dropped` or who `quit` in mid-game, but not once they `left`. */
export type Presence = 'here' | 'dropped' | 'quit' | 'left';

export type LobbyScene = {
	readonly kind: 'lobby';
	readonly name: string;
	readonly problem: string | undefined;
};

export type CodeScene = {readonly kind: 'code'; readonly problem: string | undefined};

export type InvitationScene = {
	readonly kind: 'invitation';
	readonly code: string;
	readonly command: string;
	readonly returnCode: string | undefined;
};

export type ComputerScene = {readonly kind: 'computer'; readonly table: Table};

export type FriendScene = {
	readonly kind: 'friend';
	readonly table: Table;
	readonly colour: Colour;
	readonly names: Readonly<Record<Colour, string>>;
	readonly friend: Presence;
	/** How long a seat is held, in words. */
	readonly holdTime: string;
	readonly rematchOfferedBy: Colour | undefined;
	/** Only a guest with no key has one. */
	readonly returnCode: string | undefined;
};

export type Scene = LobbyScene | CodeScene | InvitationScene | ComputerScene | FriendScene;

/** All that a guest's screens can see of the server, and all that they can ask of it. */
export type Visit = Watchable<Scene> & {
	invite(): void;
	askForCode(): void;
	join(code: string): void;
	playComputer(level: LevelName): void;
	/** Accepts the friend's offer, if there is one. */
	offerRematch(): void;
	resign(): void;
	/** Gives up any seat, and goes back to the lobby. */
	leave(): void;
};
