const enum Step { Begin, Unload, Sent, Acked, End }
const Texts = {
  [Step.Begin]: 'teleport begin',
  [Step.Unload]: 'unloading finished',
  [Step.Sent]: 'LoadDone sent',
  [Step.Acked]: 'LoadDone acked',
  [Step.End]: 'teleport end',
};
export class Teleporter extends System {
  private readonly covers = new CoverStack();
  constructor() { super('World'); }
  private mark(step: Step): void {
    this.trace(Texts[step]);
  }
  async run(): Promise<void> {
    this.mark(Step.Begin); // is: teleport_started
    this.covers.show(CoverKind.Loading);
    await this.world.unload();
    this.mark(Step.Unload);
    this.mark(Step.Sent); // is: load_done_sent
    await Net.Call(Msg.LoadDone);
    this.mark(Step.Acked); // is: load_done_answered
    this.covers.hide(CoverKind.Loading);
    this.mark(Step.End); // is: teleport_finished
  }
}
export class Gallery extends System {
  constructor() { super('Gallery'); }
  open(): void { this.trace('shown Loading'); }
}
