package theme

// wordLists has a language's words for each [role], in the roles' order.
type wordLists [6]string

// anyLanguage is what interviewers and survey tools write.
var anyLanguage = wordLists{2: "dk rf idk", 3: "na n nil none null nothing x xx xxx", 4: "a"}

// fillerPairs say nothing, though one of their words does in "no time" or "not right".
var fillerPairs = [][2]string{{"this", "time"}, {"present", "time"}, {"right", "now"}}

//nolint:misspell // most are not English
func wordListsOf(language string) wordLists {
	switch language {
	case "en":
		return wordLists{
			`no not never without nor neither cannot can't cant don't dont donot doesn't doesnt didn't didnt isn't isnt
			aren't arent wasn't wasnt weren't won't wont wouldn't wouldnt couldn't couldnt shouldn't haven't havent hasn't hadn't`,
			"know idea ideas clue sure certain say tell remember recall answer opinion understand",
			"unsure dunno unknown undecided refused refuse pass",
			"nope nah",
			`i i'm im i've ive i'd me my am is are was it it's that this there there's the an any anything one ones to of in at on for
			about as so and but or do did does have has had can could would all else other more much really just actually honestly
			particular particularly specific specifically special major real now moment present currently today yet
			think thought comes come mind add report comment comments further issue issues problem problems concern concerns
			complaints suggestions applicable prefer rather sorry thanks thank you what question`,
			"and",
		}
	case "fr":
		return wordLists{
			"ne n pas non jamais aucun aucune aucuns aucunes sans ni",
			"sais sait idee avis opinion prononce sur sure",
			"nsp jsp",
			"rien ras neant",
			`je j ai me m se y en il est ce cela ca de d du des le la l les un une a au pour et mais tout trop vraiment
			particulier particuliere particulieres particulierement special speciale specialement specifique precis autre
			moment instant actuellement vient esprit tete vois dire signaler ajouter declarer commentaire commentaires
			probleme problemes souci soucis preoccupation preoccupations besoin merci quoi`,
			"et",
		}
	case "es":
		return wordLists{
			"no nunca jamas sin ni tampoco ningun ninguna ninguno ningunas ningunos",
			"se sabe sabria idea seguro segura opinion contesta recuerdo",
			"ns nc nose",
			"nada",
			`yo me lo la el los las un una de del en por para que y es hay tengo estoy puedo mas muy ahora mismo este momento
			particular especial especialmente concreto especifico realmente verdad ocurre viene mente decir anadir comentar
			comentario comentarios problema problemas preocupacion preocupaciones preocupa necesito gracias`,
			"y",
		}
	case "pt":
		return wordLists{
			"nao nunca jamais sem nem nenhum nenhuma", "sei sabe ideia certeza opiniao lembro", "ns", "nada",
			`eu me o os as um uma de do em no por para que e ha tenho faco mais agora momento particular especial dizer
			declarar acrescentar comentario comentarios problema problemas se aplica obrigado obrigada`,
			"e",
		}
	case "it":
		return wordLists{
			"non no mai senza nessun nessuno nessuna", "so saprei idea sicuro sicura opinione ricordo", "boh", "niente nulla",
			`io mi lo la il ne un una di da in al per che e ho sono altro ora momento particolare speciale viene mente dire
			aggiungere segnalare commento commenti problema problemi grazie`,
			"e",
		}
	case "de":
		return wordLists{
			"nicht nein nie niemals ohne kein keine keiner keins keinen keinem", "weiss ahnung idee sicher meinung angabe sagen",
			"ka unsicher", "nichts nix no nee",
			`ich mir es das dazu ist bin habe hab kann gar eigentlich wirklich leider so genau weiter besonderes bestimmtes
			fallt ein im moment momentan derzeit kommentar problem probleme danke`,
			"und",
		}
	case "nl":
		return wordLists{
			"niet nee nooit zonder geen", "weet idee zeker mening zeggen", "wn", "niets niks nvt",
			"ik het dat er is ben heb kan zou echt eigenlijk verder bijzonders op dit moment van toepassing commentaar opmerkingen probleem problemen",
			"en",
		}
	}
	return wordLists{}
}
