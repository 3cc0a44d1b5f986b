import type {ReactElement} from 'react';
import {Page, pageRoom} from '../../kit/page.js';
import {Prose} from '../../kit/prose.js';
import {useView} from '../../runtime/view.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {backKey} from '../../shell/common-keys.js';
import {useKeys} from '../../shell/use-keys.js';
import type {InvitationScene, Visit} from '../../visit.js';

type Props = {readonly visit: Visit; readonly scene: InvitationScene};

const cancelKey: Binding<() => void> = {...backKey, label: 'cancel'};

export function InvitationScreen({visit, scene}: Props): ReactElement {
	const {command, code, returnCode} = scene;
	const {size} = useView();
	return (
		<Page
			title="Invite a friend"
			status={{text: 'You are Red', colour: 'red'}}
			note="Waiting for your friend."
			keys={useKeys(bind([cancelKey], visit.leave))}
		>
			<Prose
				{...pageRoom(size)}
				passages={[
					{text: 'Send your friend this command:'},
					{text: command, bold: true},
					{
						text: `Or, if they are at the menu already, tell them the code: ${code}`,
						isOptional: true,
					},
					returnCode !== undefined && {
						text: `Your private return code, in case you are cut off: ${returnCode}`,
						color: 'muted',
					},
				]}
			/>
		</Page>
	);
}
