export enum BlackoutOwner { Transit = 'transit', Recovery = 'recovery', Cinematic = 'cinematic' }
const claims = new Set<BlackoutOwner>();
export const claimBlackout = (owner: BlackoutOwner): void => { // owners: transit=teleport
  if (progressScreen.visible) {
    Log.Info(ELogModule.Ui, ELogAuthor.ABC, 'No blackout while the progress screen shows', ['claimant', owner]); // is: black_skipped
    return;
  }
  claims.add(owner);
  Log.Info(ELogModule.Ui, ELogAuthor.ABC, 'Blackout claimed', ['claimant', owner], ['claims', claims.size]); // is: black_opened
  if (claims.size === 1) {
    Log.Debug(ELogModule.Ui, ELogAuthor.ABC, 'Blackout widget made visible');
    widget.show();
  }
};
export const yieldBlackout = (owner: BlackoutOwner): void => {
  claims.delete(owner);
  Log.Info(ELogModule.Ui, ELogAuthor.ABC, 'Blackout yielded', ['claimant', owner]); // is: black_closed
};
