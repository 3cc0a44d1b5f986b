import {describeExample} from '../coach/best-line.js';
import {describeHoles, describePicture, pictureOfPlan} from '../coach/picture.js';
import type {GivenPlan} from '../coach/plan.js';
import type {Remark} from '../coach/remark.js';
import {describeRule} from '../coach/rule-words.js';
import {phrasesFor, sentences, type Voice} from '../coach/voice.js';
import {moverOf} from '../rules/game.js';
import {colourNames} from '../rules/players.js';

/** A remark for someone with no marked board: its picture and numbered discs become sentences. */
export function remarkInWords(remark: Remark, voice: Voice): string {
	const {text, board, line = []} = remark;
	const example = line.length > 1 && describeExample(board, line, voice);
	return [describeHoles(remark, voice), text, example].filter(Boolean).join(' ');
}

/** For wherever `plan` may be typed next. */
export function offerPlan(plan: GivenPlan | undefined): string | undefined {
	return plan && `Type plan to ${plan.kind === 'ruled' ? 'hear the plan' : 'hear it played out'}.`;
}

/** Its picture and its rule. One that has neither is played out against the longest defence. */
export function planInWords(plan: GivenPlan | undefined, voice: Voice = {}): string {
	if (!plan) return 'There is no plan just now. You will be told when there is one.';
	if (plan.kind === 'loose') return describeExample(plan.start, plan.line, voice);
	const say = phrasesFor(voice);
	const owner = moverOf(plan.start);
	return [
		sentences(`${say.does(owner, 'start')} the plan with ${say.inOrder(plan.lead)}`),
		describePicture(pictureOfPlan(plan), voice),
		`This is ${colourNames[owner]}'s rule.`,
		describeRule(plan, voice),
	].join(' ');
}
