export enum Who { Talk = 1, Relo = 4 }
export class Dark {
  static acquire(who: Who): void { // owners: Relo=teleport
    if (Wait.isOpen) {
      Log.Info(ELogModule.UI, ELogAuthor.ABC, 'D0', ['w', Who[who]]); // is: black_skipped
      return;
    }
    this.owners.add(who);
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'D1', ['w', Who[who]]); // is: black_opened
  }
  static release(who: Who): void {
    this.owners.delete(who);
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'D2', ['w', Who[who]]); // is: black_closed
  }
  static preload(): void {
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'D3');
  }
}
export class Wait {
  static open(): void {
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'W1'); // is: loading_opened
    Views.open(ELayerType.Loading);
  }
  static setPercent(percent: number): void {
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'W2', ['p', percent]);
  }
  static close(): void {
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'W3'); // is: loading_closed
    Views.close(ELayerType.Loading);
  }
}
export class Bag {
  static open(): void { Log.Info(ELogModule.UI, ELogAuthor.ABC, 'B1'); }
  static close(): void { Log.Info(ELogModule.UI, ELogAuthor.ABC, 'B2'); }
}
export class Talk {
  begin(): void {
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'T1');
    Dark.acquire(Who.Talk);
  }
  finish(): void { Log.Info(ELogModule.UI, ELogAuthor.ABC, 'T2'); }
}
