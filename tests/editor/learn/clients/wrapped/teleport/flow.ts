import { Channel, makeTracer } from '../util';
import { Tags } from '../util/texts';
import { LoadingScreen, popBlack, pushBlack } from '../screens';
const log = new Channel(ELogModule.Teleport, 'TP');
const net = makeTracer('LoadDone/');
const BaseMs = 1000;
export const ENTER_SEQ_WAIT_TIMEOUT_MS = 25 * BaseMs; // constant: sequence.enter_wait_timeout_ms 25000
export class TeleportFlow {
  private note(step: string): void {
    log.info(`#${this.serial} ${step}`);
  }
  start(notice: Notice): void {
    this.note('begin'); // is: teleport_started
    this.cover(Tags.Teleport);
    LoadingScreen.show();
    this.note('begin camera blend');
  }
  private cover(tag: string): void {
    pushBlack(tag);
  }
  setMask(visible: boolean): void {
    log.info(`seamless mask ${visible ? 'up' : 'down'}`); // is: seamless_mask_opened seamless_mask_closed
  }
  upgrade(metres: number): void {
    log.info(StringUtils.Format('promoted to loading, {0} m', metres.toFixed(1))); // is: loading_promoted
  }
  confirm(version: number, attempt: number): void {
    net.step(`send v=${version} attempt=${attempt}`); // is: load_done_sent
    Net.Call(14716, { version }, () => net.step('ack', ['v', version])); // is: load_done_answered
  }
  finish(): void {
    try {
      popBlack(Tags.Teleport);
      this.note('end'); // is: teleport_finished
    } catch (error) {
      log.error('end');
    }
  }
}
