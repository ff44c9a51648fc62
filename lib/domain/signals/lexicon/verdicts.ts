/**
 * Words that judge, by what they say. Entries are folded (no umlauts, no apostrophes), "_" joins a
 * phrase, and German endings and the English plural are found without being listed. "de:" marks the
 * German sense of a word that English has too.
 */
export const VERDICT_WORDS = {
  no: `no nope nah naw noo nein nee ne noe neh noeh negative negativ 👎 ❌`,
  yes: `yes yep yeah yup yea yess jep jepp jup jupp jo joa ja jawohl jawoll jap japp`,
  praise: `perfect perfectly perfekt great nice nicely awesome excellent brilliant beautiful
    beautifully lovely wonderful fantastic amazing superb splendid sweet neat cool flawless flawlessly
    gorgeous stellar ace impressive legend genius lifesaver magic impressed keeper bravo bingo boom yay woohoo hooray
    wow phew lgtm spot_on nailed_it nailed well_done good_job good_work good_stuff love_it love i_like_it
    like_a_charm chefs_kiss kudos solid slick you_rock saved_my youre_the_best you_were_right youre_a_star
    nice_one good_catch nice_catch now_were_talking really_like loves loved thrilled delighted elegant
    marvellous terrific outstanding fabulous splendid dope noice smashing not_bad no_notes no_complaints
    couldnt_be_better nothing_to_complain signed_off hallelujah yippee success
    nicht_schlecht nicht_uebel zu_meckern auszusetzen keine_einwaende besser_gehts_nicht hattest_recht
    du_hattest_recht schatz wahnsinn krass respekt chapeau halleluja grandios
    erstklassig famos exzellent huebsch butterweich geschmiert geschafft beeindruckt erste_sahne eins_a der_beste die_beste haben_wirs tag_gerettet
    much_better way_better
    super supi toll klasse wunderbar prima spitze top tiptop tipptopp tip_top mega geil stark genial
    hervorragend ausgezeichnet grossartig fantastisch traumhaft herrlich sauber astrein einwandfrei
    tadellos bestens optimal wunderschoen schoen schick fein hammer bombe laessig sehr_gut gut_gemacht
    gute_arbeit gut_so gefaellt begeistert zufrieden juhu hurra puh na_also geht_doch na_bitte 1a
    viel_besser deutlich_besser volltreffer held gerettet 👍 🎉 ✅ 🙌 👌 ❤ 🔥 💯 🥳 👏 😍 🚀 💪`,
  thanks: `thanks thank_you thx ty cheers appreciate appreciated danke dank dankeschoen merci 🙏`,
  good: `good fine is_fine_now its_fine_now better clean smooth smoothly fast faster quick snappy instantly instant readable happy
    stable properly correctly crisp sharp tidy gut besser schnell schneller fluessig flott lesbar stabil
    ordentlich scharf problemlos reibungslos fehlerfrei in_ordnung uebersichtlich cleaner
    clearer smoother nicer cleanly centered centred aligned consistent intact mittig buendig zuverlaessig
    vollstaendig sofort angenehm verstaendlich`,
  right: `correct right exactly precisely accurate richtig korrekt genau exakt`,
  wanted: `what_i_need thats_it thats_the_one there_we_go there_it_is what_i_wanted what_i_needed what_i_meant
    what_i_was_looking_for what_i_was_after what_i_had_in_mind what_i_asked_for how_i_wanted as_expected
    as_intended as_it_should like_it_should how_i_imagined how_i_pictured ship_it keep_it_that_way keep_it_like_that approved
    genau_so genau_das so_lassen so_bleiben so_ist_es so_solls so_soll_es wie_gewuenscht wie_erwartet
    wie_es_soll wie_er_soll wie_sie_soll vorgestellt gesucht das_wars das_war_es das_ist_es das_isses
    was_ich_wollte was_ich_brauchte was_ich_meinte so_wollte_ich so_meinte_ich abgenommen what_it_should thatll_do that_will_do
    where_it_should was_es_soll kann_so so_raus ready_to_ship going_for
    das_meinte_ich das_wollte_ich nehmen_wir_so reicht_mir`,
  works: `works worked working builds compiles passes passing passed pass green succeeds succeeded
    successful successfully matches match lines_up adds_up went_through goes_through came_through arrived
    arrives funktioniert funktionierts funktionieren funzt geht gehts gehen klappt klappts klappen
    geklappt laeuft laeufts laufen lief passt passts passen stimmt stimmts stimmen gruen baut kompiliert
    durchgelaufen erfolgreich angekommen haut_hin hingehauen sitzt greift tuts work compile holds behaves
    survived add_up gone_through accepted durchgegangen akzeptiert ging durch ist_durch geklappt funktionierte`,
  shows: `loads loading opens shows showing shows_up renders runs running starts appears displays boots
    connects saves prints fits responds laedt oeffnet zeigt angezeigt startet erscheint kommt kommen
    rendert speichert gespeichert sichtbar erreichbar reagiert online live show load
    appear display render log_in showed_up arriving sending comes_up finds fires handle handles submits
    einloggen anmelden gelandet drin findet verschickt druckt dargestellt`,
  solved: `fixed solved resolved sorted did_it did_the_trick does_the_trick does_the_job did_the_job helped
    that_was_it cured behoben geloest gefixt erledigt geholfen repariert daran_lags daran_lag_es hats_gebracht you_did_it
    die_loesung got_rid_of took_care_of`,
  gone: `gone disappeared vanished went_away cleared_up stopped weg verschwunden aufgehoert`,
  wrong: `wrong mistake otherwise incorrect incorrectly mistaken inaccurate false untrue backwards opposite reversed swapped
    inverted upside_down other_way mixed_up misunderstood misread missed_the_point made_up made_it_up
    made_that_up hallucinated hallucinating invented nonsense falsch verkehrt vertauscht verwechselt
    andersrum andersherum umgekehrt gegenteil missverstanden erfunden ausgedacht halluziniert quatsch
    unsinn bloedsinn kaese daneben fehlerhaft`,
  broken: `broken broke breaks busted fails failing failed crashes crashing crashed hangs freezes throws
    throwing blank empty red stuck garbled squished stretched blurry overlaps overlapping overflows
    cut_off misaligned off twice duplicated dead down ruined messed_up screwed wiped destroyed worse
    slower flickers unreadable unusable invisible lost kaputt defekt zerschossen zerstoert failt failen
    fehlgeschlagen schlaegt_fehl schlagen_fehl scheitert stuerzt abgestuerzt crasht haengt wirft knallt
    bricht leer rot doppelt verzerrt verrutscht verschoben abgeschnitten ueberlappt unscharf schief
    schlimmer schlechter langsamer flackert unlesbar unbrauchbar unsichtbar futsch hinueber spinnt verfehlt
    fail crash_on break hang froze stopped_working refused leaks clipped cropped truncated distorted pixelated
    corrupted mangled scrambled gibberish jumps jumpy laggy slow sluggish covers covering uneven crooked
    times_out timed_out errors_out blows_up all_over_the_place verdeckt springt ruckelt langsam ewig
    gequetscht verpixelt zerhauen verhunzt vermurkst durcheinander verloren meckert streikt`,
  problem: `error bug crash issue problem warning exception failure trace stacktrace traceback glitch lag
    leak flicker flickering timeout regression duplicates complaints undefined nan segfault fehler
    fehlermeldung meldung absturz abstuerze warnung flackern ruckeln dubletten duplikate
    400 401 403 404 500 502 503 500er`,
  missing: `missing forgot forgotten missed left_out skipped ignored overlooked omitted fehlt fehlen
    vergessen uebersehen ignoriert ausgelassen weggelassen uebersprungen`,
  poor: `ugly awful terrible horrible useless pointless overkill overengineered overcomplicated hacky hack
    mess messy bloated verbose sloppy confusing weird bad garbage rubbish unnecessary unacceptable
    convoluted clunky cheating band_aid deprecated outdated haesslich furchtbar schrecklich grauenhaft
    nutzlos sinnlos unnoetig ueberfluessig umstaendlich uebertrieben murks pfusch muell mist schlecht
    komisch seltsam veraltet unuebersichtlich taugt_nichts bringt_nichts nichts_verloren nichts_zu_suchen`,
  almost: `not_quite not_really not_exactly almost close_but nearly de:fast nicht_ganz nicht_wirklich beinahe knapp
    jein so_nicht nicht_so not_like_that not_like_this not_that not_there`,
  unchanged: `nothing_changed no_change no_changes no_difference no_effect no_luck no_dice nothing_happens unchanged
    changed_nothing does_nothing did_nothing same_thing same_as_before as_before unveraendert
    nichts_geaendert keine_aenderung keine_veraenderung keine_besserung no_improvement kein_unterschied nichts_gebracht nix_gebracht passiert_nichts
    passiert_nix nichts_passiert tut_sich_nichts tut_sich_nix wie_vorher wie_zuvor keinen_unterschied
    nix_geaendert any_change any_difference like_before in_circles im_kreis von_wegen square_one same_result
    zero_effect null_wirkung keine_wirkung`,
  undo: `undo revert roll_back rollback restore put_it_back put_that_back change_it_back go_back bring_back
    take_it_out take_that_out rueckgaengig zurueck zuruecksetzen zurueckdrehen zuruecknehmen reverten
    wiederherstellen wieder_her wieder_raus wieder_rein wieder_weg raus_damit weg_damit get_rid_of_that
    throw_that_away schmeiss_das`,
  redo: `try_again redo start_over do_it_again from_scratch scrap_that scratch_that read_it_again
    look_again think_again nochmal noch_mal noch_einmal von_vorn von_vorne anders`,
  stop: `stop wait hold_it hold_on hang_on whoa woah halt stopp warte moment abbrechen abort hoer_auf lass_das
    finger_weg hands_off aufhoeren in_ruhe`,
  annoyed: `ugh argh wtf ffs seriously come_on sigh jeez dammit the_hell the_fuck the_heck zur_hoelle zum_teufel bruh meh im_afraid oh_no yikes
    did_it_again you_did_it_again how_many_times how_often frustrating annoying ernsthaft dein_ernst im_ernst boah oh_mann verdammt
    scheisse menno hae wie_oft nervt angeblich echt_jetzt was_soll_das na_toll leider unfortunately sadly
    🙄 😡 😤 🤦 😠 😩 😒 😞`,
} as const
