import {abilitiesOf} from '../../../engine/abilities.js';
import {freshSnapshot} from '../../../match/match.js';
import {nameIfOther} from '../../../notation/rules-name.js';
import type {OpenChallenge, OwnKey, Visit} from '../../../protocol/visit.js';
import {newGame} from '../../../rules/game.js';
import {capitalise} from '../../../text/words.js';
import {describeBoard} from '../../kit/menu/use-board-items.js';
import type {Navigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {nameIn} from '../sign-in/sign-in-screen.js';
import {paceNames} from '../waiting/pace.js';

type Question = ScreenProps['question'];

export function levelQuestion(visit: Visit): Question {
	const rules = visit.board.getState();
	return {
		title: 'Play the computer',
		passages: [{text: 'How strong should it be?'}],
		items: abilitiesOf(rules).levels.map(level => ({
			label: capitalise(level),
			onChoose: (): void =>
				visit.playComputer(freshSnapshot({red: 'human', yellow: level}, newGame({rules}))),
		})),
	};
}

export function challengeQuestion(visit: Visit, close: () => void): ScreenProps['typed-answer'] {
	return {
		title: 'Challenge by name',
		question: 'Who do you want to play? They need not be here now.',
		verb: 'challenge',
		tidy: nameIn,
		onSend(name): string | undefined {
			const problem = visit.challenge(name);
			// If a limit has refused it, the lobby says so.
			if (!problem) close();
			return problem;
		},
	};
}

export function answerQuestion(
	visit: Visit,
	challenge: OpenChallenge,
	close: () => void,
): Question {
	const {id, name, pace, rules, isPersonal} = challenge;
	const time = pace === 'no-clock' ? 'There is no clock' : `You each get ${paceNames[pace]}`;
	const answering = (answer: (id: string) => void) => (): void => {
		close();
		answer(id);
	};
	return {
		title: isPersonal ? `${name} challenges you` : `Play ${name}?`,
		passages: [
			nameIfOther(rules) !== undefined && {text: describeBoard(rules)},
			{text: `${time}. You would be Yellow.`},
		],
		items: [
			{label: 'Accept', onChoose: answering(visit.enter)},
			isPersonal
				? {label: 'Decline', onChoose: answering(visit.decline)}
				: {label: 'Back', onChoose: close},
		],
	};
}

export function keysQuestion(
	visit: Visit,
	keys: readonly OwnKey[],
	{open, uncover}: Pick<Navigation, 'open' | 'uncover'>,
): Question {
	function unlink(key: string): void {
		uncover();
		visit.unlink(key);
	}

	const confirm = (key: string): Question => ({
		title: 'Unlink this computer?',
		passages: [
			{text: key, bold: true},
			{
				text: 'That key can then no longer play as you. You can link it again later.',
				isOptional: true,
			},
		],
		items: [
			{label: 'No, keep it', onChoose: uncover},
			{label: 'Yes, unlink it', onChoose: () => unlink(key)},
		],
	});
	return {
		title: 'Unlink a computer',
		passages: [
			{text: 'These keys can also play as you. Choose one that is lost, or is not yours.'},
			{
				text: 'To see the key of a computer, run ssh-keygen -l on it.',
				color: 'muted',
				isOptional: true,
			},
		],
		items: keys.map(({key, usedOn}) => ({
			label: `${key.slice(0, 17)}...${usedOn ? ` last used ${usedOn}` : ''}`,
			shortLabel: key.slice(0, 17),
			onChoose: (): void => open('question', confirm(key)),
		})),
	};
}
