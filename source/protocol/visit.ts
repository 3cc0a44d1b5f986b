import type {Tally} from '../match/history.js';
import type {Snapshot} from '../match/match.js';
import type {Table} from '../match/table.js';
import type {Colour} from '../rules/players.js';
import type {Rules} from '../rules/rules.js';
import type {Store, Watchable} from '../state/store.js';
import type {LeagueView} from './league.js';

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
	'declined',
	'their-move',
	'invitation',
	'challenge',
] as const;

export type OwnListing = {
	readonly id: string;
	readonly standing: (typeof standings)[number];
	readonly opponent: string | undefined;
	readonly rules: Rules;
	readonly isLeague: boolean;
	readonly timeLeft: string | undefined;
};

export type OpenChallenge = {
	readonly id: string;
	readonly name: string;
	readonly pace: Pace;
	readonly rules: Rules;
	readonly isAway: boolean;
	/** It is for this guest alone. */
	readonly isPersonal: boolean;
};

export type GuestNames = Readonly<Record<Colour, string>>;

export type OpenGame = {
	readonly id: string;
	readonly names: GuestNames;
	readonly pace: Pace;
	readonly rules: Rules;
};

/** A fingerprint, and the date of its last visit if that is known. */
export type OwnKey = {readonly key: string; readonly usedOn: string | undefined};

export type LobbyScene = {
	readonly kind: 'lobby';
	readonly name: string;
	/** The server knows them by a key. */
	readonly isRemembered: boolean;
	readonly notice: string | undefined;
	readonly ownGames: readonly OwnListing[];
	/** The level, if a game against the computer is unfinished. */
	readonly computer: string | undefined;
	/** The one that is running, or else the last. */
	readonly league: LeagueView | undefined;
	readonly otherKeys: readonly OwnKey[];
	readonly challenges: readonly OpenChallenge[];
	readonly openGames: readonly OpenGame[];
	readonly othersHere: readonly string[];
	readonly rivals: readonly {
		readonly id: string;
		readonly name: string;
		readonly board: string | undefined;
		readonly tally: Tally;
	}[];
};

export type CodeScene = {readonly kind: 'code'; readonly problem: string | undefined};

/** What every screen that shows a room has. */
type InRoom = {
	readonly id: string;
	readonly pace: Pace;
};

/** Only a guest with no key has one. */
type Seated = InRoom & {readonly returnCode: string | undefined};

export type WaitingScene = Seated & {
	readonly kind: 'waiting';
	readonly rules: Rules;
	/** With neither of these two, it is a challenge that anyone may take. */
	readonly invitation: {readonly code: string; readonly command: string} | undefined;
	readonly challenged:
		| {readonly name: string; readonly isHere: boolean; readonly hasDeclined: boolean}
		| undefined;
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
		readonly friend: Presence | 'removed';
		/** The title of the league in which the game counts. */
		readonly league: string | undefined;
		readonly allowsRematch: boolean;
		/** When the win may be claimed from a friend who is away: `now`, or the time to wait. */
		readonly claim: 'now' | {readonly after: string} | undefined;
		/** How long one must wait for an absent friend's move, with no clock, in words. */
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
};

export type Scene =
	LobbyScene | CodeScene | WaitingScene | ComputerScene | FriendScene | WatchScene;

/** What a seated guest may ask for, besides a move. */
export type GuestRequest =
	/** An offer accepts the friend's, if there is one. */
	| {readonly type: 'resign' | 'claim' | 'offer-rematch'}
	| {readonly type: 'pace'; readonly pace: Pace};

/** It lets another computer's key be this person. */
export type LinkCode = Readonly<Record<'code' | 'command' | 'name', string>> & {
	readonly minutes: number;
};

/** What a guest with a key may be asked before their visit. An answer that fails returns why. */
export type SignIn = {
	/** As it was typed. It may be longer than the name that it gives. */
	readonly userName: string;
	/** Their SSH user name. */
	readonly name: string;
	/** The people who have used this key. */
	readonly sharers: readonly {readonly name: string; confirm(): void}[];
	/** Makes them a new person. */
	register(name: string): string | undefined;
	link(code: string): string | undefined;
};

/** All that a guest's screens can see of the server, and all that they can ask of it. */
export type Visit = Watchable<Scene> & {
	/** The board for the games that they start from the lobby. Each visit begins with the standard one. */
	readonly board: Store<Rules>;
	/** Something that is shown would not outlast the server. */
	readonly isUnsaved: Watchable<boolean>;
	makeLinkCode(): LinkCode;
	/** Takes one of their other keys. */
	unlink(key: string): void;
	invite(): void;
	/** Takes the oldest challenge on their board whose owner is there, or posts one. */
	playAnyone(): void;
	/** Returns what is wrong with the name, if nobody can be challenged by it. */
	challenge(name: string): string | undefined;
	decline(id: string): void;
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
