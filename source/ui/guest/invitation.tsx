import type {ReactElement} from 'react';
import {Page} from '../kit/page.js';
import {muted, strong, token} from '../kit/theme/theme.js';
import {useView} from '../runtime/view.js';
import {useKeys} from '../use-keys.js';
import {Prose} from './prose.js';
import type {InvitationScene, ScreenProps} from './scene.js';

export function Invitation({scene, visit, onQuit}: ScreenProps<InvitationScene>): ReactElement {
	const {theme} = useView();
	const {command, code, returnCode} = scene;
	useKeys(key => {
		if (key === 'escape') visit.leave();
		else if (key === 'q') onQuit();
	});
	const quiet = (line: string): string => muted(theme, line);
	return (
		<Page
			title="Invite a friend"
			status={`${token(theme, 'red')} You are Red.`}
			note="Waiting for your friend."
			keys={[
				['esc', 'cancel'],
				['q', 'quit'],
			]}
		>
			<Prose
				paragraphs={[
					{text: 'Send your friend this command:'},
					{text: command, style: strong},
					{
						text: `Or, if they are at the menu already, tell them the code: ${code}`,
						isOptional: true,
					},
					returnCode
						? {
								text: `Your private return code, in case you are cut off: ${returnCode}`,
								style: quiet,
							}
						: undefined,
				]}
			/>
		</Page>
	);
}
