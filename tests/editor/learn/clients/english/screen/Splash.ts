export class Splash {
  present(): void {
    this.widget.setPercent(0);
    Log.Info(ELogModule.Screen, ELogAuthor.ABC, 'Splash presented'); // is: loading_opened
  }
  setTip(text: string): void {
    Log.Info(ELogModule.Screen, ELogAuthor.ABC, 'Splash tip shown', ['tip', text]);
  }
  dismiss(): void {
    Log.Info(ELogModule.Screen, ELogAuthor.ABC, 'Splash dismissed'); // is: loading_closed
  }
}
