import {pictureOfPlan} from '../../../coach/picture.js';
import type {GivenPlan, RuledPlan} from '../../../coach/plan.js';
import {describeLastStep, ruleHeading, stepsOfRule} from '../../../coach/rule-words.js';
import {phrasesFor, sentences} from '../../../coach/voice.js';
import {type Game, moverOf} from '../../../rules/game.js';
import {colourNames, opponentOf} from '../../../rules/players.js';
import {lineWord} from '../../../rules/rules.js';
import {faceOf} from '../../kit/board/faces.js';
import type {Piece} from '../../kit/board/pieces.js';
import type {Theme} from '../../kit/theme/theme.js';

const say = phrasesFor({});

/** How to read the picture, a line for each mark that it has. */
export function describeMarks(theme: Theme, plan: RuledPlan): string {
	const {line, key, pair, theirs} = pictureOfPlan(plan);
	const colour = moverOf(plan.start);
	const [name, other] = [colourNames[colour], colourNames[opponentOf(colour)]];
	const face = (kind: Piece['kind']): string => faceOf(theme, {kind, colour}, '');
	return [
		sentences(
			`the plan starts with ${say.inOrder(plan.lead)}`,
			`the letters show who gets each hole, if ${name} then plays on top`,
		),
		line && `${face('line')} is part of ${name}'s ${lineWord(plan.start.rules)}.`,
		theirs.length > 0 && `${other} would get one too, but the rule stops it.`,
		key !== undefined && `Bars mark the key column, ${say.number(key)}.`,
		pair && `${face('pair')} marks the pair.`,
		`Drop a disc for ${other} to test the plan.`,
	]
		.filter(Boolean)
		.join('\n');
}

export function listRule(plan: RuledPlan): string {
	return [ruleHeading, ...stepsOfRule(plan).map((step, index) => `${index + 1}. ${step}`)].join(
		'\n',
	);
}

export function listLastStep(plan: RuledPlan): string {
	return describeLastStep(plan, {}, holes =>
		['', ...holes.map(hole => `- ${hole}`), ''].join('\n'),
	);
}

/** What to say to someone who defends against a plan, as the game stands. */
export function describeDefence({start, goal, kind}: GivenPlan, {outcome}: Game): string {
	const owner = moverOf(start);
	const told = phrasesFor({you: opponentOf(owner)});
	if (outcome !== 'open') {
		const result = outcome === 'draw' ? 'it is a draw' : told.does(outcome, 'win');
		return sentences(`the plan worked: ${result}`, 'it works whatever you play');
	}

	return sentences(
		`you are ${colourNames[opponentOf(owner)]}`,
		`${told.name(owner)} will ${kind === 'ruled' ? 'follow the rule' : 'play it out'}`,
		`try to ${goal === 'win' ? `stop ${told.name(owner)} from winning` : 'win'}`,
	);
}
