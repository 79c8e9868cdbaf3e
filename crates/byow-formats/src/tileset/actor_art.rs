//! The avatar and the monsters, before their outline. Each has a silhouette of its own.
//! The letters are the colours of the palette.

use super::bitmap::{Bitmap, art};

pub(super) const AVATAR: Bitmap = art([
    "................",
    "......BBBBB.....",
    ".....BCCBBBBu...",
    "....BCBBBBBBuu..",
    "....BBttttBu....",
    "....BtSSSStu....",
    "....BSoSSoSu....",
    "....uSoSSoSu....",
    ".....sSSSSs.....",
    "....WWWWWWww....",
    "...BBBBBBBWuu...",
    "..SSuBBBBBwuSS..",
    "....tttYYttt....",
    "....BBBBBBuu....",
    ".....TT..TT.....",
    "................",
]);

pub(super) const HOUND: Bitmap = art([
    "................",
    ".......q..q.....",
    ".......Rq.Rq....",
    ".......RRRRRR...",
    ".q....rRRRooRR..",
    ".Rq...rRRRLLRRR.",
    ".RR..rrRRRRRRRR.",
    "..RqqqRRRRoWoWo.",
    "..RRRRRRRRoooo..",
    "..RRRRRRRRRWRW..",
    "..RRRRRRRRRrr...",
    "..RRrrrrrRRr....",
    ".RRr.rr..RR.rr..",
    ".RR..rr..RR.rr..",
    ".qqq.rrr.qqq.rr.",
    "................",
]);

/// A spider.
pub(super) const AMBUSHER: Bitmap = art([
    "................",
    "................",
    "...NN......NN...",
    "..N..N.OO.N..N..",
    ".N...OOOOOO...N.",
    ".N..OOLOOOON..N.",
    "...NOOOooOONN...",
    "..N.OOOOOOON.N..",
    ".N..NOOooONN..N.",
    ".N.N.NNNNNN.N.N.",
    "..N.OOOOOOOO.N..",
    ".N..OWoOOoWO..N.",
    ".N.NOWWOOWWON.N.",
    ".N.N.NOOOON.N.N.",
    "...N..W..W..N...",
    "................",
]);

/// A suit of armour with a spear.
pub(super) const SENTRY: Bitmap = art([
    "................",
    ".....RRr.....W..",
    "....RRr......W..",
    "....WWwww...WWw.",
    "...WWwwwwx...T..",
    "...Wooooox...T..",
    "...WoLoLox...T..",
    "...wwwowwx...T..",
    "....wwoxx....T..",
    ".RRRRRwwwwxwwT..",
    ".RRWRrwwwxxxwT..",
    ".RWWWrwwwx...T..",
    ".RRWRrtYtt...T..",
    "..RRrwx.wx...T..",
    "...rwwx.wwx..T..",
    "................",
]);

pub(super) const MINOTAUR: Bitmap = art([
    "................",
    ".W............W.",
    ".WW..........WW.",
    ".wWW.tTTTTt.WWw.",
    "..wwTTTTTTTTww..",
    "....TooTTooT....",
    "...tTTRTTRTTt...",
    "....tTssssTt....",
    "..TTtsossostTT..",
    ".TsTTtsYYstTTsT.",
    ".TTTTTtYYtTTTTT.",
    ".TT.tTTTTTTt.TT.",
    ".ss.rRRRRRRr.ss.",
    "....TTrRRrTT....",
    "...www....www...",
    "................",
]);

pub(super) const BOAR: Bitmap = art([
    "................",
    "................",
    "................",
    "....t.t.t.......",
    "...ttttttt.s....",
    "..tsssssstts....",
    ".tssssssssTss...",
    ".TssssssssTsss..",
    ".TssssssssRoss.W",
    ".TssssssssssssKW",
    ".TTssssssTssWsKK",
    "..TTsssssTTsWWkk",
    "..TTTTTTTTTTTT..",
    "..TT.tt.TT.tt...",
    "..ww.xx.ww.xx...",
    "................",
]);

/// The avatar's hood, with nobody in it.
pub(super) const SHADE: Bitmap = art([
    "................",
    ".....PPPPP......",
    "...pPPPPPPP.....",
    "..ppPPPPPPPP....",
    "....PPooooPp....",
    "...PPooooooPp...",
    "...PPoWooWoPp...",
    "...PPoWooWoPp...",
    ".P.PPPooooPpp.p.",
    ".PPPPPPPPPPpppp.",
    "..PPPPPPPPPppp..",
    "...PPPPPPPppp...",
    "...PPpPPPpppp...",
    "...Pp.pPp.ppp...",
    "...p...p....p...",
    "................",
]);

/// A crowned skull.
pub(super) const WARDEN: Bitmap = art([
    "................",
    "...L...LY...Y...",
    "...LY.LYYY.YY...",
    "...LYYYRRYYYy...",
    "...yyyyyyyyyy...",
    "...WWWWWWWWww...",
    "...WoooWWooow...",
    ".r.WoRoWWoRow.r.",
    ".RrWWWWooWWwwrR.",
    ".RRrwWWWWWWwrRR.",
    ".RRRrWoWWoWrRRr.",
    ".RRRrrrYYrrrRRr.",
    ".RRRrrrYyrrrRRr.",
    ".RRrrrrYrrrrrRr.",
    ".Rr.rr.YYr.rr.r.",
    "................",
]);
