import {
  commands,
  type Disposable,
  EventEmitter,
  type ExtensionContext,
  StatusBarAlignment,
  window,
  workspace,
} from 'vscode';
import { COMMANDS, commandOf, questions } from '../questions.ts';
import { Answers } from './answers.ts';
import { ask, askAgainAfterSave, type Parts } from './ask.ts';
import { Calls } from './calls.ts';
import { chooseAnswer, chooseQuestion } from './choose.ts';
import { offerMcpServer } from './mcp-server.ts';
import { showRefusal } from './refusal.ts';
import { ReportTab } from './report-tab.ts';

function command<Argument>(id: string, work: (argument: Argument) => Promise<void>): Disposable {
  return commands.registerCommand(id, (argument: Argument) => work(argument).catch(showRefusal));
}

function statusBarItem(): Disposable {
  const item = window.createStatusBarItem(StatusBarAlignment.Left);
  item.name = 'Tewip';
  item.text = '$(question) Tewip';
  item.tooltip = 'Ask Tewip a question';
  item.command = COMMANDS.ask;
  item.show();
  return item;
}

export function activate(context: ExtensionContext): void {
  const [answers, calls, tab, rootsChanged] = [new Answers(), new Calls(), new ReportTab(), new EventEmitter<void>()];
  const parts: Parts = { answers, calls, tab, state: context.workspaceState, onAllowed: () => rootsChanged.fire() };
  context.subscriptions.push(
    answers,
    calls,
    tab,
    rootsChanged,
    ...questions.map((question) => command(commandOf(question), (clicked) => ask(question, clicked, parts))),
    command(COMMANDS.ask, async () => {
      const question = await chooseQuestion();
      if (question) await ask(question, undefined, parts);
    }),
    command(COMMANDS.showReport, async () => {
      const answer = await chooseAnswer(answers.all());
      if (answer) tab.show(answer);
    }),
    command(COMMANDS.openPlace, (id: string) => tab.openPlace(id)),
    commands.registerCommand(COMMANDS.clear, () => {
      answers.forget(() => true);
      tab.dispose();
    }),
    workspace.onDidSaveTextDocument(({ uri }) => askAgainAfterSave(uri, parts).catch(showRefusal)),
    offerMcpServer(context, rootsChanged),
    statusBarItem(),
  );
}
