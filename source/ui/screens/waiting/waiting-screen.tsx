import type {ReactElement} from 'react';
import {formatRules, nameIfOther} from '../../../notation/rules-name.js';
import {paces, type Visit, type WaitingScene} from '../../../protocol/visit.js';
import {firstThatFits} from '../../../text/fit.js';
import {acrossKeys, stepAcross} from '../../kit/cursor-keys.js';
import {Menu} from '../../kit/menu/menu.js';
import {describeBoard} from '../../kit/menu/use-board-items.js';
import {cycle, useMenu} from '../../kit/menu/use-menu.js';
import {Page, pageRoom} from '../../kit/page.js';
import {type Passage, Prose} from '../../kit/prose.js';
import {useSelectableText} from '../../kit/use-selectable-text.js';
import {useView} from '../../runtime/view.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {paceNames} from './pace.js';

type Props = {readonly visit: Visit; readonly scene: WaitingScene};

type Controls = {
	readonly isKept: boolean;
	readonly changePace: (step: 1 | -1) => void;
	readonly leave: () => void;
};

const waitingKeys: readonly Binding<Controls>[] = [
	{
		keys: acrossKeys,
		help: 'change the time for each move',
		label: 'time',
		run: ({changePace}, key) => changePace(stepAcross(key)),
	},
	{
		keys: ['escape'],
		help: 'go back',
		label: ({isKept}) => (isKept ? 'back' : 'cancel'),
		run: ({leave}) => leave(),
	},
];

function describeChallenge({challenged, pace}: Pick<WaitingScene, 'challenged' | 'pace'>): string {
	if (!challenged) return 'Anyone may take your challenge, and anyone may watch.';
	const {name, isHere, hasDeclined} = challenged;
	if (hasDeclined) return `${name} has declined your challenge.`;
	if (isHere) return `${name} will see your challenge in the lobby.`;
	return pace === 'slow'
		? `${name} is not here now, and will see your challenge on their next visit.`
		: `${name} is not here now. Choose ${paceNames.slow}, and your challenge will wait for them.`;
}

function passagesOf(
	{invitation, challenged, pace, rules, returnCode}: WaitingScene,
	width: number,
): (Passage | false)[] {
	const isWide = width >= 38;
	const introduction: (Passage | false)[] = invitation
		? [
				{
					text: firstThatFits(['Send your friend this command:', 'Send your friend this:'], width),
					isOptional: true,
				},
				{text: invitation.command, bold: true},
				isWide && {
					text: `Or, if they are in the lobby, tell them the code: ${invitation.code}`,
					isOptional: true,
				},
			]
		: [{text: describeChallenge({challenged, pace})}];
	const wayBack = [
		`If you are cut off, come back with this private return code: ${returnCode}`,
		`Return code ${returnCode}`,
	];
	return [
		...introduction,
		nameIfOther(rules) !== undefined && {
			text: firstThatFits([describeBoard(rules), `Board ${formatRules(rules)}`], width),
		},
		pace === 'slow' &&
			!challenged?.hasDeclined && {
				text: firstThatFits(['You can leave, and come back later.', 'You can leave.'], width),
				isOptional: true,
			},
		returnCode !== undefined && {text: firstThatFits(wayBack, width), color: 'muted'},
	];
}

/** An invitation or a challenge, until somebody takes it. */
export function WaitingScreen({visit, scene}: Props): ReactElement {
	const {invitation, challenged, pace, challenges} = scene;
	const {width, height} = pageRoom(useView().size);
	useSelectableText(invitation !== undefined);

	const isKept = pace === 'slow' && !challenged?.hasDeclined;
	const changePace = (step: 1 | -1): void =>
		visit.ask({type: 'pace', pace: cycle(paces, pace, step)});
	const menu = useMenu([
		challenged?.hasDeclined
			? {label: 'Back to the lobby', onChoose: visit.leave}
			: {label: 'Time', value: paceNames[pace], onChoose: changePace},
		isKept && {label: 'Cancel it', onChoose: visit.withdraw},
		...challenges.map(({id, name, pace: theirs}) => ({
			id,
			label: firstThatFits(
				[`Play ${name} instead, ${paceNames[theirs]}`, `Play ${name}`],
				width - 2,
			),
			onChoose: (): void => visit.enter(id),
		})),
	]);
	const own = bind(waitingKeys, {isKept, changePace, leave: visit.leave});
	const keys = useKeys([
		...(challenged?.hasDeclined
			? menu.keys
			: [...own.slice(0, 1), ...(menu.items.length > 1 ? menu.keys : [])]),
		...own.slice(1),
	]);
	const [other] = challenges;
	const waiting = other
		? `${other.name} is waiting too.`
		: `Waiting for ${invitation ? 'your friend' : (challenged?.name ?? 'someone')}.`;

	return (
		<Page
			title={
				invitation ? 'Invite a friend' : challenged ? `Challenge ${challenged.name}` : 'Play anyone'
			}
			status={{text: 'You are Red', colour: 'red'}}
			note={challenged?.hasDeclined ? undefined : waiting}
			keys={keys}
		>
			<Prose
				passages={passagesOf(scene, width)}
				width={width}
				height={height - menu.items.length}
			/>
			<Menu {...{menu, width, height}} />
		</Page>
	);
}
