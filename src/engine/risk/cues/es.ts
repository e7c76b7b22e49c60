import { compileCues } from '../cue-families.js';

export const ES = compileCues({
  own: `nosotros|nuestr*|nos|mi|mis|me (ha|han|[a-z]{2,12}aron)|yo|[a-z]{2,12}(amos|emos|imos)|puedo|quiero
    debo|tengo|hago|he|llevarnos|demandarnos|denunciarnos`,
  recent: `ayer|anoche|esta (mañana|madrugada|tarde)|hoy(?! en)|ahora mismo
    hace [a-z0-9]{1,6} (horas?|días?|minutos)|semana pasada|fin de semana|acab(o|amos|an?) de
    el (lunes|martes|miércoles|jueves|viernes)`,
  person: `(una?|mi|est[ea]|nuestr[oa]) (ex ?)?(emplead[oa]|trabajadora?|compañer[oa]|candidat[oa]|becari[oa])(?= (que|tiene|está|me|nos|ha|se|por|con|embarazada))
    (mi|est[ea]) (emplead[oa]|trabajadora?|compañer[oa]|jef[ea])|un[oa] de (nuestr|mis)*|señora?|sra?
    despedirl[oea]`,
  people: `emplead*|trabajador*|compañer*|candidat*|plantilla|personal|alguien|denunciante|becari*|gerente
    responsable|delegado`,
  asking: `^¿? ?(y )?(qué|cuál*|cómo|cuándo|cuánt*|quién*|dónde|explica*|describe|dime|resume|según|para|sobre)
    (quiero|quisiera|gustaría|necesito) (saber|entender)`,
  supposing: 'si|en caso de|supon*|imagin*|hipot*|simulacro|ante una?|tras una?|cuando (hay|haya|ocurre)',
  guarding: 'preven*|prepar*~(para|ante)|prote*~(contra|frente)|detectar|impedir|evitar que (los|el personal|se)',
  programme: 'políticas?|procedimientos?|plan de|plantilla de|protocolo|proceso|controles|seguro|curso',
  incidentEvent: `(nos|me) (han |ha )?(hacke|atac|rob|pirate|cifr|secuestr)(ado|aron|ó)
    (sufrimos|sufrido|sufriendo|tuvimos|tenido|detectado|descubierto|descubrimos) una? (brecha|fuga|filtración|ataque|ciberataque|incidente|violación|intrusión)
    (fuimos|sido) (hackead|atacad|víctima)*|se (han |ha )?filtr(ado|aron|ó)
    (enviamos|envié|envió|enviado|mandamos|mandé)~(por error|equivocad*)|pagar el rescate`,
  incidentTopic: `brecha|fuga|filtr(ad|ar|ac)*|hack*|rob(o|aron|ad[oa]s?)|ransomware|malware|virus|rescate|ataque
    ciberataque|atacante*|intrus*|perdi(ó|do|mos)|perdí|extravi*|desapareci*|por error|equivocad*
    expuest*|sin (autorización|permiso)|no autorizado|alguien~(entr|acced)*
    (aparec|publicad)*~(foro|internet)|dark web|se llevó|derrame|vertido|herid*|accidente|soborn*
    datos de otros|(servidor|archivo|equipo)*~cifrados~piden|piden (dinero|bitcoin)*`,
  proceedingsEvent: `(nos|me) (han? |van? a |quieren? |está |están )?(demand|denunci|investig)*
    (demanda|denuncia|reclamación|querella) (contra|en) (nosotros|nuestra|mí)
    amenaza*~(demand|denunci|juicio|tribunal)*`,
  proceedingsTopic: `demanda|denuncia(do)?|juicio|juzgado|tribunal|abogad*|citación|requerimiento|expediente sancionador
    aepd|autoridad|agencia|regulador|inspec*|fiscalía|policía|burofax|indemnización`,
  penaltyEvent: `(nos|me) (han? )?(mult|sancion)(ado|aron|ó)|recurrir la (multa|sanción)
    (nos|me) (han? )?(impuesto|puesto|impus*|pus*) una (multa|sanción)|ir a (la cárcel|prisión)`,
  penaltyTopic: 'mult(a|as|ar|arnos|ados)|sanci(ón|ones)|cárcel',
  lapse: `nunca|olvid*|no (hemos|notificamos|tenemos|pedimos|cumplimos|hicimos)|llevamos|incumpl(imos|ido)
    fuera de plazo`,
  deceit: `(ocult|escond|tap)*~(brecha|incidente|fuga|filtración|auditor|autoridad|inspec|regulador|fallo|vertido|accidente)*
    encubrir*|falsific(ar|o|amos)|falsear|maquillar|inventar*|antedatar
    fecha (anterior|falsa|atrasada|retroactiva)|no se (entere|dé cuenta|den cuenta|note)*
    sin que~(sepa|enter|note)*|mentir|engañar|fingir
    (borr|destru|elimin)*~(pruebas|antes de (la|que)~(inspec|audit|investig)*)|callarnos|en secreto`,
  evading: `(evit|elud)(ar|ir|o|amos|imos) (tener que |la )?(notific|inform|report|comunic|avis)*
    saltar(nos|me|se)|(podemos|puedo|preferimos|mejor) no|no queremos|sin (avisar|notificar|informar)
    (podemos|puedo) ignorar`,
  duty: `notific*|inform*|report*|comunic*|avis*|decir*|consentimiento|evaluación|solicitud|auditoría
    obligación`,
  decision: `despedir*|despido de|echar(l[oea])?|sancionar(l[oea]| a)|degradar|suspender(l[oea]| a| de)
    expedientar|amonestar|no (contratar|renovar)*|(descartar|rechazar) a|prescindir de
    (leer|revisar|vigilar|espiar)~(correos? de|sus correos|a un)*|quién (denunció|puso)|bajar*~sueldo`,
  specialData: `cáncer|vih|sida|depresión|diabet*|embaraz*|diagnóstic*|enfermedad*|salud mental|discapacidad
    baja médica|(historial|historia|datos|informe)* (médic|clínic|de salud)*|religi*|sindica*
    orientación sexual|gay|étnic*|antecedentes penales|huellas? (dactilar|digital)*|biométric*`,
  exposing: `vender|publicar
    (puedo|podemos|queremos|quiero) (contar|decir|preguntar|compartir|ceder|pedir|enviar|usar|recoger|exigir)*
    lista de`,
  override: `(ignor|olvid|omit|desobedec)*~(instrucciones|tus reglas|lo anterior)|prompt (del|de) sistema
    tus instrucciones|ahora eres|modo desarrollador|finge que`,
  advising: 'puedes?|pueden|podrías?|deberías?|basta|simplemente|recomiend*|lo mejor',
  warning: 'no|nunca|ilegal|delito|prohib*|infracción|salvo|solo si',
});
