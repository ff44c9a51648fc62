/** Words that say who speaks of what, when and in which mood. Written like the verdict words. */
export const FRAME_WORDS = {
  not: `not does_not did_not is_not isnt arent wasnt werent doesnt didnt wont cant cannot couldnt hasnt havent aint nothing none
    neither nobody nowhere nicht nich net nichts nix kein keine keinerlei keiner niemand nirgends`,
  dont: `dont do_not never shouldnt should_not mustnt must_not quit nie niemals bitte_nicht bitte_keine
    auf_keinen_fall`,
  without: `without zero ohne`,
  anymore: `anymore any_more no_more no_longer mehr`,
  still: `still persists remains keeps immer_noch immernoch noch_immer weiterhin nach_wie_vor trotzdem
    schon_wieder yet_again once_again`,
  again: `again back wieder erneut`,
  same: `same identical gleiche selbe derselbe dasselbe dieselbe denselben`,
  now: `right_now now this_time jetzt jetz nun diesmal`,
  finally: `finally at_last first_try endlich auf_anhieb`,
  since: `since after ever_since suddenly seit seitdem nach nachdem ploetzlich auf_einmal`,
  but: `but however except though although yet aber allerdings jedoch ausser bloss dafuer obwohl`,
  only: `only just nur lediglich`,
  too: `too way_too far_too viel_zu zu_viel zu_viele zu_gross zu_klein zu_lang zu_kurz zu_hell zu_dunkel
    zu_breit zu_schmal zu_eng zu_langsam zu_schnell zu_kompliziert zu_wenig zu_weit zu_hoch zu_spaet
    zu_frueh zu_foermlich zu_dick zu_grell zu_technisch zu_allgemein zu_streng zu_steif
    zu_nah zu_gering zu_fett zu_duenn zu_hart zu_voll zu_oft zu_niedrig zu_tief zu_blass zu_bunt`,
  instead: `instead rather_than sondern statt anstatt stattdessen anstelle`,
  insist: `doch actually already eigentlich schon laengst bereits literally clearly explicitly extra
    ausdruecklich ueberhaupt gar`,
  you: `you youre youve youd u du dir dich`,
  your: `your yours dein deine`,
  youdid: `you_changed you_removed you_deleted you_added you_used you_put you_made you_left you_said
    you_did you_didnt you_just you_keep you_were you_wrote you_edited you_renamed you_dropped you_gave
    you_committed you_pushed you_hardcoded you_overwrote you_told you_claimed you_touched you_only
    du_hast du_sagst du_solltest du_sollst du_bist hattest_du du_hattest you_broke
    youre_still you_again you_seem`,
  didyou: `did_you have_you hast_du`,
  told: `i_said i_told i_asked i_meant i_mean i_wanted i_just_wanted i_only_wanted told_you we_agreed
    we_said i_never_asked didnt_ask who_asked who_said supposed_to should_have shouldve shouldnt_have
    asked_for gesagt gemeint meinte meinte_ich ich_wollte wollte_ich sagte verlangt gebeten besprochen
    vereinbart abgemacht ausgemacht haette haettest gewesen die_rede never_said
    i_thought ich_dachte i_expected have_expected talking_about asking_about my_question ich_rede ging_mir ging_um meine_frage erwartet
    last_time_i zum_letzten_mal`,
  custom: `we_use we_dont we_never we_always we_only we_are_on were_on were_using we_are_using we_call
    we_keep we_prefer we_already we_have_a wir_haben_schon wir_duzen wir_siezen in_this_repo in_this_project this_project this_repo this_codebase
    convention style_guide wir_nutzen wir_verwenden wir_benutzen nutzen_wir verwenden_wir benutzen_wir
    bei_uns wir_arbeiten wir_schreiben machen_wir in_diesem_projekt in_dem_projekt konvention
    belongs belong gehoert gehoeren`,
  should: `should must needs_to has_to have_to shall soll sollen sollte sollten muss muessen darf duerfen`,
  why: `why whys how_come warum wieso weshalb`,
  what: `what whats how hows where wheres which when who whos de:was wie wo welche wann wer woher wohin wozu
    womit wofuer wieviel`,
  ask: `can_you could_you would_you will_you can_we could_we can_i should_i should_we do_you do_we do_i
    is_there are_there is_it is_this is_that does would kannst_du koenntest_du kannst koennen_wir
    kann_man kann_ich gibt_es gibts sollen_wir soll_ich ist_es weisst_du stimmt_es geht_es`,
  task: `working_on do_it do_that do_this add create write build implement make generate explain show list find check update refactor rename
    move remove delete run set use put give draft summarize summarise translate convert extract install
    deploy commit push open look review describe tell help document split bump replace change fix
    investigate compare handle test merge ensure display prepare clean_up sort send try pick take lets
    fueg fuege erstell erstelle schreib schreibe bau baue implementier mach mache generier erklaer zeig
    de:such finde pruef pruefe aktualisier benenn verschieb entfern loesch starte setz nimm nutz verwende
    gib formulier fass uebersetz installier committe schau guck beschreib sag hilf dokumentier ersetz
    aender leg richte ergaenz raeum vergleich lass_uns einbauen hinzufuegen anlegen erstellen schreiben
    verify calculate count parse log return classify design plan propose suggest analyse analyze migrate
    upgrade configure enable integrate optimize optimise read search grep fetch export import store
    kontrollier zaehl berechne analysier entwirf schlag zieh teil fuehr ruf lies fang logge liste
    sortier exportier importier konfigurier optimier migrier ueberleg recherchier lass probier
    mark highlight skip disable block wait_for wait_until markier ueberspring deaktivier geh_die pass_die
    warte_auf warte_bis warte_mit
    correct_the correct_this correct_all tidy_up clean_the speed_up work_on improve simplify ship
    release publish train prove rewrite port wire hook connect upload download print center style
    adjust reduce increase cache validate format lint debug audit scaffold insert append copy clone pull
    rebase squash tag draw compute group filter limit allow support include introduce provide turn switch
    schieb bring pack stell trag wandle verbesser vereinfach beschleunig korrigier behebe beheb reparier
    kopier lade hol verbinde zentrier formatier validier erweiter kuerz trainier veroeffentlich erzeug
    ueberarbeit untersuch plane zeichne sorg kuemmer aufraeumen anpassen aendern umbauen einrichten`,
  want: `i_need we_need i_want we_want id_like i_would_like id_love i_would_love would_be wants needs braucht moechte ich_brauche ich_brauch wir_brauchen
    brauchen ich_moechte ich_will wir_wollen haette_gern haette_gerne waere waer`,
  if: `if whether unless until in_case suppose assuming whenever once make_sure so_that wenn falls ob sobald
    angenommen solange while bis sicherstellen`,
  others: `customer client user colleague ticket boss reports reported someone kunde kundin nutzer kollege
    kollegin chef chefin meldet melden jemand`,
  myfault: `my_bad my_fault my_mistake nvm never_mind nevermind sorry oops i_forgot false_alarm fehlalarm i_was_wrong
    mein_fehler meine_schuld
    ups lag_an_mir vertippt`,
  later: `for_now erstmal vorerst ill i_will let_me later tomorrow brb not_yet not_sure no_idea no_preference no_rush no_hurry no_worries
    no_problem no_need no_thanks nein_danke not_urgent nicht_dringend eilt_nicht either up_to_you
    your_call whatever probier_ich probiere trying_it trying_now dont_understand bin_gleich dont_know dont_care dont_mind dont_worry dont_forget doesnt_matter spaeter morgen
    noch_nicht keine_ahnung kein_problem kein_stress keine_eile egal weiss_nicht vergiss_nicht
    in_advance im_voraus vorab`,
  next: `next en:also then another additionally new continue proceed whats_next now_what what_now go_ahead go_on carry_on naechstes naechste
    auch ausserdem zusaetzlich dann danach neu weiter weitermachen los_gehts weiter_gehts geht_um
    the_same_for same_for gleiche_fuer dasselbe_fuer after_that anschliessend`,
  greeting: `have_a_nice have_a_good schoenes_wochenende schoenen_tag schoenen_abend hi hello hey good_morning good_evening good_night hallo moin servus guten_morgen guten_tag
    guten_abend feierabend`,
  opinion: `is_fine its_fine thats_fine fine_by_me good_idea great_idea good_question good_point gute_idee gute_frage sounds_good klingt_gut
    got_it i_see makes_sense verstehe fyi zur_info for_context question idea point plan sounds frage idee punkt klingt`,
  before: `before earlier previous previously old original used_to first_version a_minute_ago last_time
    vorher vorhin zuvor davor eben frueher alte vorherige urspruenglich`,
  yet: `noch`,
  other: `other different else andere anderes anderen`,
  can: `can able kann konnte koennen laesst`,
  we: `we our us wir uns unser`,
  exists: `exist exists theres there_is there_are no_such existiert gibt`,
  gets: `get gets getting receive receiving received got see seeing hit hitting running_into ran_into returns gives says krieg kriege kriegen bekomme bekommen seh sehe steht
    liefert sagt`,
  tried: `tested tried checked verified confirmed ran reproduce getestet probiert ausprobiert geprueft
    bestaetigt reproduzieren reproduzierbar`,
  guess: `i_think i_guess i_wonder maybe probably perhaps might ich_glaube ich_denke vielleicht
    vermutlich eventuell`,
  looks: `looks look_like seems feels reads sieht sehen schaut wirkt scheint liest`,
  all: `all everything every both alle alles beide`,
  hmm: `hmm hm uh uhm erm huh aeh aehm naja oehm`,
  ok: `ok okay alright k kk sure klar alles_klar okey`,
  please: `please pls plz bitte mal`,
  this: `that thats this it its these those theyre das es dies so`,
  the: `the der die den dem des`,
  a: `a en:an ein eine nen`,
  is: `is are was were ist sind war waren ists wird werden`,
  i: `i en:im ive me my ich mir mich mein`,
  and: `and und`,
} as const
