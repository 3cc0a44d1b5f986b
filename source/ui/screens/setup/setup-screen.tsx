import {type ReactElement, useState} from 'react';
import {abilitiesOf} from '../../../engine/abilities.js';
import {nameWidth} from '../../../match/limits.js';
import type {Position, Snapshot} from '../../../match/match.js';
import {keyboardViewer} from '../../../match/viewer.js';
import {
	type Colour,
	colourNames,
	colours,
	opponentOf,
	type Player,
} from '../../../rules/players.js';
import {cut} from '../../../text/fit.js';
import {safeName} from '../../../text/names.js';
import {MenuStage} from '../../kit/match/menu-stage.js';
import {describeBoard, useBoardItems} from '../../kit/menu/use-board-items.js';
import {cycle, type MenuItem, type MenuItems, useMenu} from '../../kit/menu/use-menu.js';
import {useKeys} from '../../shell/use-keys.js';
import {type Choices, firstChoices, matchOfChoices, opponentIn} from './choices.js';

type Props = {
	/** The match whose terms and board it starts from. */
	readonly terms: Snapshot;
	readonly position?: Position | undefined;
	readonly onStart: (snapshot: Snapshot) => void;
};

const descriptions: Readonly<Record<Player, string>> = {
	human: 'Two at one keyboard.',
	beginner: 'Often overlooks a line.',
	casual: 'Blocks, but never plans.',
	club: 'Sets and sees traps.',
	strong: 'Sees five moves ahead.',
	expert: 'Sees ten moves ahead.',
	master: 'Thinks hard about every move.',
	perfect: 'Never makes a mistake.',
};

const usualLengths: readonly number[] = [1, 2, 3, 4, 5, 7, 10];

export function SetupScreen({terms, position, onStart}: Props): ReactElement {
	const [choices, setChoices] = useState(() => firstChoices(terms, position?.game));
	const {rules, colour, first, names, firstTo} = choices;
	const opponent = opponentIn(choices);
	const change = (changed: Partial<Choices>): void => setChoices({...choices, ...changed});
	const snapshot = matchOfChoices(choices, position);
	const start = (): void => onStart(snapshot);

	const boardItems = useBoardItems(rules, changed => change({rules: changed}));
	const opponents: Player[] = ['human', ...abilitiesOf(rules).levels];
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
		!position && {
			label: 'Who starts',
			value: isAlone ? (first === colour ? 'you' : 'computer') : first,
			onChoose: () => change({first: opponentOf(first)}),
		},
		!position && {
			label: 'First to',
			value: String(firstTo ?? 'no limit'),
			onChoose: step => change({firstTo: cycle([undefined, ...lengths], firstTo, step)}),
		},
		...(position ? [] : boardItems),
		...(isAlone ? [] : colours.map(nameField)),
		{label: 'Start', onChoose: start},
	];

	const menu = useMenu(offered, {form: {label: 'start', onSend: start}});
	const chosen = menu.items[menu.index];
	const about =
		chosen && boardItems.includes(chosen) ? describeBoard(rules) : descriptions[opponent];
	return (
		<MenuStage
			title={position ? 'Play on' : 'New match'}
			match={snapshot}
			viewer={keyboardViewer(snapshot)}
			menu={menu}
			note={chosen?.field ? 'Type a name.' : about}
			keys={useKeys(menu.keys)}
		/>
	);
}
