import { uiLog as say, Words } from './util';
import * as texts from '@/util/texts';
import { BlackText } from './util/texts';
export function pushBlack(owner: string): void { // owners: TP_FLOW=teleport
  say(BlackText.On, owner); // is: black_opened
  owners.add(owner);
}
export function popBlack(owner: string): void {
  say(BlackText.Off, owner); // is: black_closed
  owners.delete(owner);
}
export class LoadingScreen {
  static show(): void {
    say(Words.Loading.Show); // is: loading_opened
  }
  static progress(): void {
    say(Words.Loading.Progress);
  }
  static hide(): void {
    const message = Words.Loading.Hide;
    say(message); // is: loading_closed
  }
}
