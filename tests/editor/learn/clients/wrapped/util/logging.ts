export class Channel {
  constructor(private readonly module: ELogModule, private readonly tag: string) {}
  info(text: string, ...pairs: Pair[]): void {
    if (Log.CheckInfo()) {
      Log.Info(this.module, ELogAuthor.ABC, `[${this.tag}] ${text}`, ...pairs);
    }
  }
  error(text: string, ...pairs: Pair[]): void {
    Log.Error(this.module, ELogAuthor.ABC, `[${this.tag}] ${text}`, ...pairs);
  }
}
export function makeTracer(prefix: string) {
  return { step: (what: string, ...pairs: Pair[]) => Log.Info(ELogModule.Net, ELogAuthor.ABC, prefix + what, ...pairs) };
}
export function uiLog(message: string, owner?: string): void {
  Log.Info(ELogModule.UI, ELogAuthor.ABC, ['UI', message].join('|'), ['by', owner]);
}
