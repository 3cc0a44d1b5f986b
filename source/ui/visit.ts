import type {Tally} from '../match/history.js';
import type {Snapshot} from '../match/match.js';
import type {Watchable} from '../match/store.js';
import type {Table} from '../match/table.js';
import type {Colour} from '../rules/players.js';
import type {ProgressStore} from '../study/progress/progress-store.js';
import type {Archive} from './sitting.js';

/** A guest who `dropped` or went `away` has a seat to come back to. One who `left` has not. */
export const presences = ['here', 'dropped', 'away', 'left'] as const;
export type Presence = (typeof presences)[number];

export const paces = ['no-clock', 'minute', 'slow'] as const;
export type Pace = (typeof paces)[number];

/** The most pressing first. */
export const standings = [
	'your-move',
	'won',
	'lost',
	'drawn',
	'their-move',
	'invitation',
	'challenge',
] as const;

export type OwnListing = {
	readonly id: string;
	readonly standing: (typeof standings)[number];
	readonly opponent: string | undefined;
	readonly timeLeft: string | undefined;
};

export type OpenChallenge = {
	readonly id: string;
	readonly name: string;
	readonly pace: Pace;
	readonly isAway: boolean;
};

export type GuestNames = Readonly<Record<Colour, string>>;

export type LobbyScene = {
	readonly kind: 'lobby';
	readonly name: string;
	readonly notice: string | undefined;
	readonly ownGames: readonly OwnListing[];
	/** The level, if a game against the computer is unfinished. */
	readonly computer: string | undefined;
	readonly challenges: readonly OpenChallenge[];
	readonly openGames: readonly {
		readonly id: string;
		readonly names: GuestNames;
		readonly pace: Pace;
	}[];
	readonly rivals: readonly {readonly name: string; readonly tally: Tally}[];
};

export type CodeScene = {readonly kind: 'code'; readonly problem: string | undefined};

/** What every screen that shows a room has. */
type InRoom = {
	readonly id: string;
	readonly pace: Pace;
	/** What is shown would not outlast the server. */
	readonly isUnsaved: boolean;
};

/** Only a guest with no key has one. */
type Seated = InRoom & {readonly returnCode: string | undefined};

export type WaitingScene = Seated & {
	readonly kind: 'waiting';
	/** Undefined for a challenge, which anyone may take. */
	readonly invitation: {readonly code: string; readonly command: string} | undefined;
	/** Others who are waiting at this moment. */
	readonly challenges: readonly OpenChallenge[];
};

type AtBoard = {
	readonly table: Table;
	readonly names: GuestNames;
	readonly timeLeft: string | undefined;
};

export type FriendScene = Seated &
	AtBoard & {
		readonly kind: 'friend';
		readonly colour: Colour;
		readonly friend: Presence;
		/** When the win may be claimed from a friend who is away: `now`, or the time to wait. */
		readonly claim: 'now' | {readonly after: string} | undefined;
		/** How long one may be away from a game with no clock, in words. */
		readonly holdTime: string;
		readonly rematchOfferedBy: Colour | undefined;
	};

export type WatchScene = InRoom &
	AtBoard & {readonly kind: 'watch'; readonly absent: readonly Colour[]};

/** Something that has happened in another of the guest's games. */
export type OtherGameNews = {readonly text: string; readonly at: number};

export type ComputerScene = {
	readonly kind: 'computer';
	readonly news: OtherGameNews | undefined;
	readonly isUnsaved: boolean;
};

export type Scene =
	LobbyScene | CodeScene | WaitingScene | ComputerScene | FriendScene | WatchScene;

/** What a seated guest may ask for, besides a move. */
export type GuestRequest =
	/** An offer accepts the friend's, if there is one. */
	| {readonly type: 'resign' | 'claim' | 'offer-rematch'}
	| {readonly type: 'pace'; readonly pace: Pace};

/** All that a guest's screens can see of the server, and all that they can ask of it. */
export type Visit = Watchable<Scene> & {
	/** For games against the computer. */
	readonly table: Table;
	readonly archive: Archive;
	readonly progress: ProgressStore;
	invite(): void;
	/** Takes the oldest challenge whose owner is there, or posts one. */
	playAnyone(): void;
	askForCode(): void;
	join(code: string): void;
	/** Goes to a game of the guest's own, or takes a challenge. */
	enter(id: string): void;
	watch(id: string): void;
	/** With no snapshot, it carries on with the last game. */
	playComputer(snapshot?: Snapshot): void;
	ask(request: GuestRequest): void;
	/** Goes back to the lobby. A game waits, and so does a slow challenge. */
	leave(): void;
	/** Takes back an invitation or a challenge, and goes back to the lobby. */
	withdraw(): void;
};
