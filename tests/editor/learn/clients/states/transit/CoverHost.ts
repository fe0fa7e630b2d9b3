export class CoverHost implements ICoverHost {
  showProgressScreen(): void {
    this.ui.push('ProgressScreen');
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, 'Progress screen pushed'); // is: loading_opened
  }
  hideProgressScreen(): void {
    this.ui.pop('ProgressScreen');
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, 'Progress screen popped'); // is: loading_closed
  }
  swapShroudForProgressScreen(metres: number): void {
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, 'Long hop: upgrading to the progress screen', ['metres', metres]); // is: loading_promoted
    this.hideShroud();
    this.showProgressScreen();
  }
  showShroud(): void {
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, 'Short-hop shroud faded in'); // is: seamless_mask_opened
  }
  hideShroud(): void {
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, 'Short-hop shroud faded out'); // is: seamless_mask_closed
  }
}
