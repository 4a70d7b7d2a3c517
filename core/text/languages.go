package text

import (
	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/arabic"
	"github.com/blevesearch/snowballstem/danish"
	"github.com/blevesearch/snowballstem/dutch"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/finnish"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/hungarian"
	"github.com/blevesearch/snowballstem/irish"
	"github.com/blevesearch/snowballstem/italian"
	"github.com/blevesearch/snowballstem/norwegian"
	"github.com/blevesearch/snowballstem/portuguese"
	"github.com/blevesearch/snowballstem/romanian"
	"github.com/blevesearch/snowballstem/russian"
	"github.com/blevesearch/snowballstem/spanish"
	"github.com/blevesearch/snowballstem/swedish"
	"github.com/blevesearch/snowballstem/tamil"
	"github.com/blevesearch/snowballstem/turkish"
)

type language struct {
	code    string
	stemmer func(*snowballstem.Env) bool
	accents accents
	// stopWords are articles, pronouns, prepositions, conjunctions and auxiliaries.
	// One that ends in an apostrophe is cut from the front of words: l'avion.
	stopWords string
}

// accents says what becomes of the accents that a stemmer leaves.
type accents bool

const (
	distinct accents = false // they make other letters of the alphabet
	dropped  accents = true  // people often type without them
)

// languages has every Snowball stemmer.
var languages = [...]language{
	{code: "none"},
	{"ar", arabic.Stem, distinct, `
		في من على إلى الى عن مع هذا هذه ذلك تلك التي الذي الذين هو هي هم أنا نحن أنت كان كانت يكون أن ان إن ما ماذا لا
		لم لن قد و أو او ثم بل لكن كل بعض بين بعد قبل عند حتى إذا اذا كما هل كيف متى أين به بها له لها فيه فيها`},
	{"da", danish.Stem, distinct, `
		og i jeg det at en et den til er som på de med han hun af for ikke der var mig sig men har om vi min mit mine
		havde ham hende nu over da fra du ud sin sit sine dem os op man hans hendes hvor eller hvad hvem hvordan
		hvorfor hvilken hvilke skal selv her alle vil blev kunne kan ind når være været noget ville jo deres efter ned
		skulle denne dette disse end også under have dig meget hvis din nogle hos blive bliver så`},
	{"de", german.Stem, distinct, `
		der die das den dem des ein eine einer eines einem einen und oder aber denn doch sondern als wie wenn dass daß
		ob weil da damit so auch nur noch schon sehr nicht kein keine keinen keiner keinem ich du er sie es wir ihr
		mich mir dich dir ihn ihm uns euch ihnen sich man mein meine dein deine sein seine seiner seinem seinen seines
		ihre ihrer ihrem ihren ihres unser unsere dieser diese dieses diesem diesen jener jene jeder jede jedes jedem
		jeden alle allem allen aller alles andere anderen anderer einige etwas nichts viel wer wen wem wessen was wo
		wann warum wieso weshalb woher wohin womit wofür wodurch worauf woraus wozu welcher welche welches welchem
		welchen in im ins an am ans auf aus bei beim bis durch für gegen hinter mit nach neben ohne seit über um unter
		von vom vor während wegen zu zum zur zwischen bin bist ist sind seid war waren gewesen habe hast hat haben
		hatte hatten werde wird werden wurde wurden worden würde würden kann können konnte könnte muss müssen musste
		soll sollen sollte will wollen wollte hier dort dann nun also wieder dazu selbst`},
	{"en", english.Stem, dropped, `
		a an the this that these those some any each all both few more most other such no nor not only own same so
		than too very and but or if because as until while of at by for with about against between into through during
		before after above below to from up down in out on off over under again further then once here there when
		where why how what which who whom whose i me my myself we us our ours ourselves you your yours yourself
		yourselves he him his himself she her hers herself it its itself they them their theirs themselves am is are
		was were be been being have has had having do does did doing would should could ought can cannot shall might
		must also upon whether i'm i've i'd i'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's
		we're we've we'd we'll they're they've they'd they'll isn't aren't wasn't weren't hasn't haven't hadn't
		doesn't don't didn't won't wouldn't shan't shouldn't can't couldn't mustn't let's that's who's what's here's
		there's when's where's why's how's`},
	{"es", spanish.Stem, dropped, `
		el la los las lo un una unos unas al del de a ante con contra desde durante en entre hacia hasta para por
		según sin sobre tras y e o u ni pero sino que porque como cuando donde si no sí ya muy más también yo tú él
		ella ello nosotros vosotros ellos ellas usted ustedes me te se nos os le les mí ti mi mis tu tus su sus
		nuestro nuestra nuestros nuestras este esta esto estos estas ese esa eso esos esas aquel aquella otro otra
		otros otras todo toda todos todas algo algunos algunas qué quién quien quienes cuál cual cuáles cómo cuándo
		dónde cuánto cuántos cuántas soy eres es somos son era eran fue fueron ser sido sea estoy está estamos están
		estaba estaban estar he has ha hemos han había habían hay haber`},
	{"fi", finnish.Stem, distinct, `
		olla olen olet on olemme olette ovat ole oli olivat olisi ollut olleet en et ei emme ette eivät minä minun
		minua sinä sinun hän hänen häntä me meidän te teidän he heidän tämä tämän tätä tässä tuo se sen sitä siinä
		siitä nämä näiden nuo ne niiden niitä kuka mikä mitä missä mistä miksi miten milloin joka jonka jota jossa
		jotka että ja jos koska kuin mutta niin sekä sillä tai vaan vai vaikka kanssa mukaan noin yli kun nyt itse
		myös`},
	{"fr", french.Stem, dropped, `
		l' d' j' m' t' s' n' c' qu' jusqu' lorsqu' puisqu' quoiqu' le la les un une des du de au aux à en dans par
		pour sur sous avec sans chez entre vers et ou mais donc ni que qui quoi dont où quand comment pourquoi combien
		quel quelle quels quelles si comme ne pas plus très aussi je tu il elle on nous vous ils elles me te se moi
		toi lui eux y leur leurs mon ma mes ton ta tes son sa ses notre nos votre vos ce cet cette ces ceci cela ça
		tout toute tous toutes même suis es est sommes êtes sont était étaient être sera seront serait soit fut ai as
		a avons avez ont avait avaient avoir eu aura aurait`},
	{"ga", irish.Stem, dropped, `
		d' m' b' a ach ag agus an aon ar as ba chun cad cé conas dá de den do don é í iad i in ina ins is le leis mar
		mé mo muid na ná nach ní níl níor nó ó ón sa san sé seo sí siad sibh sin sinn tá bhí tú um faoi go gur idir
		roimh thar trí`},
	{"hu", hungarian.Stem, distinct, `
		a az egy és vagy de hogy ha mint mert is sem nem ne meg el ki be fel le én te ő mi ti ők ez ezt azt ezek azok
		ennek annak ebben abban aki ami amely amelyek amit ahol amikor mit miért hol mikor hogyan milyen melyik van
		vannak volt voltak lesz lenne lett kell lehet csak már még nagyon így úgy itt ott pedig után előtt alatt
		között szerint által minden más`},
	{"it", italian.Stem, dropped, `
		l' d' c' m' t' s' v' un' all' dall' dell' nell' sull' coll' quest' quell' il lo la i gli le un uno una di a da
		in con su per tra fra al allo alla ai agli alle del dello della dei degli delle dal dallo dalla dai dagli
		dalle nel nello nella nei negli nelle sul sullo sulla sui sugli sulle col ad ed e o ma se che chi cui come
		dove quando perché quale quali quanto quanti non più anche molto io tu lui lei noi voi loro mi ti si ci vi ne
		li mio mia miei mie tuo tua suo sua suoi sue nostro nostra vostro vostra questo questa questi queste quello
		quella quelli quelle tutto tutti sono sei è siamo siete era erano fu sarà sia essere ho hai ha abbiamo avete
		hanno aveva avevano avere`},
	{"nl", dutch.Stem, dropped, `
		de het een en of maar want dus als dan dat die dit deze omdat toen van in op aan met voor door bij naar om
		over tot uit tegen onder na zonder te ik je jij u hij zij ze wij we jullie me mij hem haar ons hun hen zich
		mijn jouw uw zijn men er hier daar wie wat waar wanneer waarom hoe welk welke niet geen ook nog al zo nu wel
		toch meer veel iets niets alles ben bent is was waren geweest heb hebt heeft hebben had hadden word wordt
		worden werd werden kan kunnen kon zal zullen zou moet wil`},
	{"no", norwegian.Stem, distinct, `
		og i jeg det at en et ei den til er som på de med han hun av for ikke ikkje der så var meg seg men har om vi
		min mitt mine ha hadde nå over da ved fra du ut sin sitt sine dem oss opp man kan hans hennes henne ham hvor
		eller hva hvem hvordan hvorfor hvilken hvilke skal selv her alle vil bli ble blir blitt kunne inn når være
		vært noen noe ville dere deres etter ned skulle denne dette disse deg din ditt mot å hvis også enn bare mellom`},
	{"pt", portuguese.Stem, dropped, `
		o a os as um uma uns umas de do da dos das em no na nos nas num numa por pelo pela pelos pelas para com sem
		sob sobre entre até ao aos à às e ou mas nem que se como quando onde porque qual quais quem quanto não já mais
		muito também só eu tu ele ela nós vós eles elas você vocês me te lhe lhes meu minha meus minhas teu tua seu
		sua seus suas nosso nossa dele dela este esta estes estas esse essa esses essas aquele aquela isto isso aquilo
		sou é somos são era eram foi foram ser seja será estou está estão estava estar tenho tem têm tinha ter há
		havia`},
	{"ro", romanian.Stem, distinct, `
		un o unui unei niște al a ai ale cel cea cei cele de la în pe cu din spre prin pentru fără sub peste între
		după până și şi sau ori dar iar ci că să dacă deși ca nu mai foarte eu tu el ea noi voi ei ele mă te se ne vă
		îl îi le lui lor meu mea tău ta său sa acest această acesta aceasta acești aceste acel acea care ce cine cum
		când unde cât sunt ești este e suntem era erau fost fi am are au avea va vor ar`},
	{"ru", russian.Stem, distinct, `
		и а но или да же ли бы не ни нет в во на с со к ко у о об от до из за по под над при про для без через между
		перед после я ты он она оно мы вы они меня мне тебя тебе его ему им ее её ей нас нам вас вам их ими них него
		нее ней ним себя себе мой моя твой наш ваш свой этот эта это эти этого этой этом тот та то те того том весь
		вся все всё всех кто что чем какой какая какие который которая которые где когда куда как почему зачем сколько
		чтобы если потому так там тут здесь уже еще ещё только даже тоже быть был была было были будет есть`},
	{"sv", swedish.Stem, distinct, `
		och i jag det att en ett den till är som på de med han hon av för inte där så var mig sig men har om vi min
		mitt mina ha hade nu över då vid från du ut sin sitt sina dem oss upp man kan hans hennes henne honom eller
		vad vem hur varför vilken vilket vilka ska skall själv här alla allt bli blev blir blivit kunde in när vara
		varit någon något några ni er deras efter skulle denna detta dessa dig din ditt mot också än mellan under utan
		vår våra`},
	{"ta", tamil.Stem, distinct, `
		ஒரு என்று மற்றும் இந்த அந்த இது அது என்ற என என்ன எப்படி ஏன் எங்கே யார் நான் நாம் நீ அவர் அவன் அவள் அவர்கள்
		அல்லது ஆனால் மேலும் உள்ள உள்ளது இருந்து இருந்தது போது போன்ற என்பது அதன் இதன் தான் பல சில மிகவும் இல்லை`},
	{"tr", turkish.Stem, distinct, `
		bir ve veya ya ile ama fakat ancak çünkü eğer ki de da mi mı mu mü değil ben sen o biz siz onlar beni bana
		seni sana onu ona onun bizi bize benim senin bizim bu şu bunu bunun bunlar ne neden niçin nasıl nerede kim
		hangi kaç için gibi kadar göre sonra önce daha en çok her hep hiç bazı tüm ise idi olan olarak diye hem`},
}
