// The one table of screens. A game's own are there from the start, and the rest load when first opened.

import {createElement, type ReactElement} from 'react';
import type {Programme} from '../../study/programme.js';
import {programmes} from '../../study/programmes.js';
import type {Services} from '../../study/services.js';
import type {Taught} from '../../study/subject.js';
import type {Screens} from '../shell/stack.js';
import {HelpScreen} from './help/help-screen.js';
import {MenuScreen} from './menu/menu-screen.js';
import {OwnGame} from './own-game/own-game.js';
import {QuestionScreen} from './question/question-screen.js';
import {SetupScreen} from './setup/setup-screen.js';

/** Once it has loaded, it opens with no wait. */
function lazily<Screen>(load: () => Promise<Screen>): () => Screen | Promise<Screen> {
	let loaded: Screen | undefined;
	return () => loaded ?? load().then(screen => (loaded = screen));
}

/** Every programme is shown by the same screen. */
function taught(load: () => Promise<(services: Services, told: never) => Programme>): unknown {
	return lazily(async () => {
		const [{ProgrammeScreen}, start] = await Promise.all([
			import('./programme/programme-screen.js'),
			load(),
		]);
		return (told: never): ReactElement =>
			createElement(ProgrammeScreen, {start: services => start(services, told)});
	});
}

export const screens: Screens = {
	game: () => OwnGame,
	menu: () => MenuScreen,
	help: () => HelpScreen,
	question: () => QuestionScreen,
	setup: () => SetupScreen,
	history: lazily(async () => (await import('./history/history-screen.js')).HistoryScreen),
	review: lazily(async () => (await import('./review/review-screen.js')).ReviewScreen),
	'first-review': lazily(async () => (await import('./review/first-review.js')).FirstReview),
	retry: lazily(async () => (await import('./trial/retry-screen.js')).RetryScreen),
	copy: lazily(async () => (await import('./copy/copy-screen.js')).CopyScreen),
	'board-editor': lazily(
		async () => (await import('./board-editor/board-editor-screen.js')).BoardEditorScreen,
	),
	plan: lazily(async () => (await import('./plan/plan-screen.js')).PlanScreen),
	'play-out': lazily(async () => (await import('./play-out/play-out-screen.js')).PlayOutScreen),
	play: lazily(async () => (await import('./own-game/level-game.js')).LevelGame),
	openings: lazily(async () => (await import('./openings/openings-screen.js')).OpeningsScreen),
	progress: lazily(async () => (await import('./progress/progress-screen.js')).ProgressScreen),
	'typed-answer': lazily(
		async () => (await import('./typed-answer/typed-answer-screen.js')).TypedAnswerScreen,
	),
	'friend-menu': lazily(async () => (await import('./friend-game/friend-game.js')).FriendMenu),
	'guest-settings': lazily(
		async () => (await import('./guest-settings/settings-screen.js')).GuestSettingsScreen,
	),
	league: lazily(async () => (await import('./lobby/league-screen.js')).LeagueScreen),
	link: lazily(async () => (await import('./lobby/link-screen.js')).LinkScreen),
	...(Object.fromEntries(
		Object.entries(programmes).map(([name, load]) => [name, taught(load)]),
	) as Pick<Screens, keyof Taught>),
};
