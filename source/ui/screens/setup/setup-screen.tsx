import {type ReactElement, useState} from 'react';
import {abilitiesOf} from '../../../engine/abilities.js';
import {nameWidth} from '../../../match/limits.js';
import {humansOf} from '../../../match/match.js';
import {nameOf} from '../../../match/names.js';
import {keyboardViewer} from '../../../match/viewer.js';
import {type Colour, colourNames, colours, opponentOf} from '../../../rules/players.js';
import {cut, shorten} from '../../../text/fit.js';
import {safeName} from '../../../text/names.js';
import {count} from '../../../text/words.js';
import {MenuStage} from '../../kit/match/menu-stage.js';
import {describeBoard, useBoardItems} from '../../kit/menu/use-board-items.js';
import {cycle, type MenuItem, type MenuItems, useMenu} from '../../kit/menu/use-menu.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useKeys} from '../../shell/use-keys.js';
import {type Choices, firstChoices, matchOfChoices, type Opponent, opponentIn} from './choices.js';

type Props = ScreenProps['setup'];

const descriptions: Readonly<Record<Opponent, string>> = {
	human: 'Two people take turns at this keyboard.',
	beginner: 'Often forgets to block you.',
	casual: 'Blocks your lines, but never plans ahead.',
	club: 'Sets traps, and sees yours.',
	strong: 'Looks five turns ahead.',
	expert: 'Looks ten turns ahead.',
	master: 'Thinks hard about every move.',
	perfect: 'Never makes a mistake.',
};

const aboutExtraHelp: string =
	'Choose who is asked "Are you sure?" before missing a win, or allowing a quick loss.';
const aboutHeadStart: string =
	'Choose who opens every game with a few discs down, in a position that they can win. They always go first.';

function describeLength(firstTo: number | undefined): string {
	return firstTo
		? `The first to win ${count(firstTo, 'game')} wins the match.`
		: 'Play as many games as you like.';
}

/** What is left of a row beside "Extra help". */
const helpedNameWidth: number = 9;

const usualLengths: readonly number[] = [1, 2, 3, 4, 5, 7, 10];

export function SetupScreen({terms, position, wantsComputer = true, onStart}: Props): ReactElement {
	const [choices, setChoices] = useState(() => firstChoices(terms, position?.game, wantsComputer));
	const {rules, colour, first, names, firstTo, alwaysStarts, headStart} = choices;
	const opponent = opponentIn(choices);
	const change = (changed: Partial<Choices>): void => setChoices({...choices, ...changed});
	const snapshot = matchOfChoices(choices, position);
	const start = (): void => onStart(snapshot);

	const boardItems = useBoardItems(rules, changed => change({rules: changed}));
	const opponents: Opponent[] = ['human', ...abilitiesOf(rules).levels];
	const isAlone = opponent !== 'human';
	const lengths = [...new Set([...usualLengths, terms.firstTo ?? 1])].sort((a, b) => a - b);
	const nameField = (side: Colour): MenuItem => ({
		label: `${colourNames[side]} is`,
		field: {
			text: names[side] ?? '',
			onChange: text => change({names: {...names, [side]: cut(safeName(text), nameWidth)}}),
		},
		onChoose: start,
	});
	const lengthItem: MenuItem = {
		label: 'First to',
		value: firstTo ? count(firstTo, 'win') : 'no limit',
		onChoose: step => change({firstTo: cycle([undefined, ...lengths], firstTo, step)}),
	};
	const helped = snapshot.extraHelp;
	const helpedName = helped && (isAlone ? 'you' : nameOf(helped, snapshot.names));
	const helpItem: MenuItem = {
		label: 'Extra help',
		value: shorten(helpedName ?? 'nobody', helpedNameWidth),
		onChoose: step =>
			change({extraHelp: cycle([undefined, ...humansOf(snapshot.seats)], helped, step)}),
	};
	const starterName = isAlone
		? first === colour
			? 'you'
			: 'computer'
		: shorten(snapshot.names?.[first] ?? first, helpedNameWidth);
	const isAlways = alwaysStarts || headStart;
	const startItem: MenuItem = {
		id: 'starter',
		label: isAlways ? 'Always 1st' : 'Who starts',
		value: starterName,
		onChoose(step): void {
			const sides = [colour, opponentOf(colour)];
			const next = cycle([0, 1, 2, 3], sides.indexOf(first) + 2 * Number(isAlways), step);
			change({first: sides[next % 2], alwaysStarts: next >= 2, headStart: false});
		},
	};
	const headStartItem: MenuItem = {
		label: 'Head start',
		value: shorten(
			headStart ? (isAlone ? 'you' : nameOf(first, snapshot.names)) : 'nobody',
			helpedNameWidth,
		),
		onChoose(step): void {
			const side = cycle(
				[undefined, ...humansOf(snapshot.seats)],
				headStart ? first : undefined,
				step,
			);
			change({headStart: side !== undefined, first: side ?? colour});
		},
	};
	const offered: MenuItems = [
		{
			label: 'Opponent',
			value: isAlone ? opponent : 'a friend',
			onChoose: step => change({opponent: cycle(opponents, opponent, step)}),
		},
		isAlone && {
			label: 'Your colour',
			value: colour,
			onChoose: () => change({colour: opponentOf(colour), first: opponentOf(first)}),
		},
		!position && startItem,
		!position && lengthItem,
		helpItem,
		!position && headStartItem,
		...(position ? [] : boardItems),
		...(isAlone ? [] : colours.map(nameField)),
		{label: 'Start', onChoose: start},
	];

	const menu = useMenu(offered, {form: {label: 'start', onSend: start}});
	const chosen = menu.items[menu.index];
	function describeChosen(): string {
		if (chosen?.field) return 'Type a name, or leave it empty.';
		if (chosen === helpItem) return aboutExtraHelp;
		if (chosen === headStartItem) return aboutHeadStart;
		if (chosen === startItem)
			return isAlways
				? 'That player starts every game.'
				: 'After the first game, you take turns to start. For one player to start every game, keep pressing right.';
		if (chosen === lengthItem) return describeLength(firstTo);
		return chosen && boardItems.includes(chosen) ? describeBoard(rules) : descriptions[opponent];
	}

	return (
		<MenuStage
			title={position ? 'Play on' : 'New match'}
			match={snapshot}
			viewer={keyboardViewer(snapshot)}
			menu={menu}
			note={describeChosen()}
			isPreview
			keys={useKeys(menu.keys)}
		/>
	);
}
