// Every screen's name, and what it is opened with. screens/screens.ts says which component each is.

import type {GivenPlan} from '../../coach/plan.js';
import type {Reason} from '../../coach/reason.js';
import type {Position, Snapshot} from '../../match/match.js';
import type {Names} from '../../match/names.js';
import type {SettingsMenu} from '../../match/settings.js';
import type {Table} from '../../match/table.js';
import type {Viewer} from '../../match/viewer.js';
import type {LeagueView} from '../../protocol/league.js';
import type {FriendScene, LinkCode, Visit} from '../../protocol/visit.js';
import type {Game, Moves} from '../../rules/game.js';
import type {Colour} from '../../rules/players.js';
import type {Watchable} from '../../state/store.js';
import type {Subjects} from '../../study/subject.js';
import type {Trial} from '../../study/trial.js';
import type {Variations} from '../../study/variations.js';
import type {MenuItems} from '../kit/menu/use-menu.js';
import type {Passage} from '../kit/prose.js';
import type {BoundKey} from './bindings.js';

type Play = (snapshot: Snapshot) => void;

/** What a screen's help says besides its keys. */
export type About = {
	readonly paragraphs: readonly string[];
	/** A match that goes on behind the help. */
	readonly table?: Watchable<Snapshot | undefined>;
	readonly names?: Names;
};

type Review = {
	readonly played: Snapshot;
	/** Lines that came with the game's text. */
	readonly variations?: readonly Moves[] | undefined;
	/** Opens on the last board, and not on the story. */
	readonly isAnalysis?: boolean;
	/** By default, the one person who played. */
	readonly you?: Colour | undefined;
	/** By default, playing on is a game that is not saved. */
	readonly onPlayOn?: Play;
};

/** Props are fixed when a screen opens, so what changes comes as a store. */
export type ScreenProps = Subjects & {
	/** `onLeave` is where "Leave this game" goes, if not to the screen below. */
	game: {readonly onLeave?: () => void};
	menu: {
		readonly table: Table;
		readonly viewer: Viewer;
		readonly settings: SettingsMenu;
		/** What goes above the settings, and what goes below. */
		readonly actions?: MenuItems;
		readonly exits: MenuItems;
		/** For the status bar. */
		readonly note?: string | undefined;
	};
	help: About & {readonly keys: readonly BoundKey[]};
	question: {
		readonly title: string;
		readonly passages: readonly (Passage | false)[];
		readonly items: MenuItems;
		/** The question lapses if this table's game ends first. */
		readonly table?: Table;
	};
	'typed-answer': {
		readonly title: string;
		readonly question: string;
		/** What Enter does, in a word. */
		readonly verb: string;
		/** Makes what has been typed into what the field shows. */
		readonly tidy: (text: string) => string;
		/** Returns what is wrong with the answer, if anything. */
		readonly onSend: (text: string) => string | undefined;
		readonly problem?: string | undefined;
		readonly onBack?: () => void;
	};
	/** `terms` is the match whose terms and board it starts from. */
	setup: {
		readonly terms: Snapshot;
		readonly position?: Position;
		/** It opens on a level, unless the players have given names. By default it does. */
		readonly wantsComputer?: boolean;
		readonly onStart: Play;
	};
	history: {readonly onPlayOn: Play};
	review: Review;
	'first-review': Review;
	/** `reason` is what was wrong with the move that was played. */
	retry: {
		readonly reason: Reason;
		readonly firstTry: number | undefined;
		readonly onChange: (trial: Trial) => void;
	};
	copy: {readonly shown: Game; readonly variations: Variations};
	/** The order of the moves in the game that it makes is made up. */
	'board-editor': {readonly from: Game; readonly onDone: (game: Game) => void};
	plan: {readonly plan: GivenPlan};
	'play-out': {readonly start: Snapshot};
	'friend-menu': {readonly visit: Visit; readonly scene: FriendScene; readonly uncover: () => void};
	'guest-settings': object;
	link: LinkCode;
	/** `name` is the guest's own. */
	league: {readonly league: LeagueView; readonly name: string};
};

export type ScreenName = keyof ScreenProps;

export type Route = {[Name in ScreenName]: readonly [Name, ScreenProps[Name]]}[ScreenName];
