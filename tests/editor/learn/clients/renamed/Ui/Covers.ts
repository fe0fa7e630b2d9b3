export class DarkCover {
  public static async Hold(who: string): Promise<void> { // owners: Shift=teleport
    if (ProgressPage.IsShowing) {
      Log.Info(ELogModule.Ui, ELogAuthor.ABC, '读条界面挡着，这次不压黑', ['谁', who]); // is: black_skipped
      return;
    }
    this.Holders.add(who);
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, '屏幕压黑', ['谁', who]); // is: black_opened
  }
  public static Drop(who: string): void {
    this.Holders.delete(who);
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, '屏幕恢复', ['谁', who]); // is: black_closed
  }
}
export class ProgressPage {
  public static async Enter(): Promise<void> {
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, '进入读条界面'); // is: loading_opened
    this.Percent = 0;
  }
  public static Leave(): void {
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, '离开读条界面'); // is: loading_closed
  }
}
export class CastBar {
  public Show(): void { Log.Info(ELogModule.Ui, ELogAuthor.ABC, '显示读条'); }
  public Hide(): void { Log.Info(ELogModule.Ui, ELogAuthor.ABC, '隐藏读条'); }
}
export class NightShift {
  public Begin(): void { Log.Info(ELogModule.World, ELogAuthor.ABC, '夜班开始'); }
}
export class DialogueView {
  public Play(): void { DarkCover.Hold('Dialogue'); }
}
