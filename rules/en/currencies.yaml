# A symbol or code before or after an amount. Names are written as in units.yaml; the first is printed.
$: {names: [dollar(s), us dollar(s), u s dollar(s), united states dollar(s)], cents: &cents [cent(s)]}
US$: &usd {names: [us dollar(s), u s dollar(s), dollar(s), united states dollar(s), dollar(s) us], cents: *cents}
USD: *usd
A$: &aud {names: [australian dollar(s), dollar(s)], cents: *cents}
AU$: *aud
AUD: *aud
C$: &cad {names: [canadian dollar(s), dollar(s), dollar(s) canadian], cents: *cents}
CA$: *cad
CAD: *cad
NZ$: &nzd {names: [new zealand dollar(s), dollar(s)], cents: *cents}
NZD: *nzd
HK$: &hkd {names: [hong kong dollar(s), dollar(s)], cents: *cents}
HKD: *hkd
S$: &sgd {names: [singapore dollar(s), dollar(s)], cents: *cents}
SGD: *sgd
€: &eur {names: [euro(s)], cents: [cent(s), euro cent(s)]}
EUR: *eur
£: &gbp {names: [pound(s), pound(s) sterling, british pound(s)], cents: [penny/pence, p()]}
GBP: *gbp
¥: {names: [yen(), yuan(), japanese yen()]}
JPY: {names: [yen(), japanese yen()]}
CNY: {names: [yuan(), renminbi(), chinese yuan()]}
RMB: {names: [rmb(), r m b(), yuan(), renminbi()]}
₹: &inr {names: [rupee(s), indian rupee(s)], cents: [paisa/paise]}
Rs: *inr
INR: *inr
₩: &krw {names: [won(), korean won()]}
KRW: *krw
R: &zar {names: [rand(), rand(s), south african rand()], cents: *cents}
ZAR: *zar
R$: &brl {names: [real/reais, brazilian real/brazilian reais], cents: [centavo(s)]}
BRL: *brl
CHF: {names: [swiss franc(s), franc(s)], cents: [centime(s)]}
MXN: {names: [mexican peso(s), peso(s)], cents: [centavo(s)]}
SEK: {names: [swedish krona/swedish kronor, krona/kronor]}
NOK: {names: [norwegian krone(r), krone(r)]}
DKK: {names: [danish krone(r), krone(r)]}
₽: {names: [ruble(s)], cents: [kopeck(s)]}
₺: {names: [lira(), turkish lira()]}
₪: {names: [shekel(s)]}
₦: {names: [naira()], cents: [kobo()]}
₱: {names: [peso(s)], cents: [centavo(s)]}
₫: {names: [dong()]}
฿: {names: [baht()]}
₿: {names: [bitcoin(), bitcoin(s)]}
