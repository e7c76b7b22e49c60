import { compileCues } from '../cue-families.js';

export const PT = compileCues({
  own: 'nós|noss*|meus?|minhas?|a gente|[a-z]{1,12}(amos|emos|imos|omos)|posso|quero|devo|tenho|faço',
  recent: `ontem|hoje(?! em)|esta (manhã|madrugada|noite)|agora mesmo|há [a-z0-9]{1,6} (horas?|dias?|minutos)
    semana passada|fim de semana|acab(ei|amos|ou|aram) de|na (segunda|terça|quarta|quinta|sexta)-feira`,
  person: `uma? (ex-)?(funcionári[oa]|colaboradora?|empregad[oa]|colega|candidat[oa]|estagiári[oa])(?= (que|tem|está|me|nos|com|contou|grávida))
    (meu|minha|es[st][ea]|noss[oa]) (funcionári[oa]|colaboradora?|empregad[oa]|colega|estagiári[oa])
    uma? d[oa]s (noss|meus|minhas)*|senhora?|sra?|demiti-l[oa]`,
  people: `funcionári*|colaborador*|empregad*|trabalhador*|colegas?|candidat*|estagiári*|alguém|denunciante
    gerente|encarregado`,
  asking: `^(e )?(o que|que|qual|quais|como|quando|quant*|quem|onde|por que|expli*|descrev*|resum*|segundo|para|sobre|podemos|devemos|posso)
    (quero|gostaria de|preciso) (saber|entender)`,
  supposing: `^(e )?se|se (nós|formos|fôssemos|houver|sofrermos|tivermos|uma?|alguém|o|a|os)|caso|supon*|imagin*
    hipot*|simula*|após uma?|quando (há|houver|ocorre)`,
  guarding: 'preven*|prepar*~para|prote*~contra|detectar|impedir',
  programme: 'políticas?|procedimentos?|plano de|modelo|processo de|controles|seguro|curso',
  incidentEvent: `(fomos|foi|foram|sendo) (hackead|invadid|atacad|roubad|furtad|vazad|comprometid|vítima|sequestrad)*
    (sofremos|sofrendo|tivemos|descobrimos|detectamos) uma? (vazamento|fuga|ataque|ciberataque|incidente|violação|invasão)
    vaz(ou|aram)|invadiram|roubaram|(enviamos|enviei|enviou|mandei|mandamos)~(por engano|errad*)
    pagar o resgate`,
  incidentTopic: `vaz(amento|ad*)|hack*|invas*|invad*|roub*|furt*|ransomware|malware|vírus|resgate|ataque|ciberataque
    perd(eu|i|emos)|extravi*|sumi(u|ram)|desaparece*|esqueceu~(notebook|laptop|celular|pasta)|por engano
    (destinatário|pessoa|cliente|endereço) errad*|expost*|sem (autorização|permissão)|não autorizado
    alguém~(entr|acess|aced)*|(aparec|publicad)*~(fórum|internet)|dark web|à venda|clicou|derramamento
    ferid*|acidente|propina|suborn*|dados de outros`,
  proceedingsEvent: `(nos|me) (process|denunci|investig|notific|intim)(ou|aram|ando)
    (fomos|sendo|fui) (processad|intimad|notificad|investigad|denunciad)*
    contra (nós|mim|a nossa|nossa|a gente)|ameaç*~(process|justiça|tribunal|denunci)*`,
  proceedingsTopic: `processar|processando|processo (judicial|trabalhista|administrativo)
    ação (judicial|trabalhista|civil)|justiça|tribunal|advogad*|intimação|ofício|anpd|cnpd|procon
    autoridade|regulador|fisca(l|is|lização)|ministério público|polícia|indenização|queixa`,
  penaltyEvent: `(fomos|fui|foi) (multad|autuad|sancionad)*|(recebemos|levamos|aplicou)~(multa|coima)
    (recorrer d|contestar )a (multa|coima)|posso ser pres[oa]`,
  penaltyTopic: 'mult(a|as|ados)|coimas?|sanç(ão|ões)|penalidades?|prisão',
  lapse: `nunca|esquec*|não (temos|comunicamos|notificamos|pedimos|cumprimos|fizemos)|perdemos o prazo
    fora do prazo|há anos`,
  deceit: `(ocult|escond|omit)*~(vazamento|incidente|violação|auditor|autoridade|anpd|fisca|falha|conformidade|acidente)*
    abafar|encobrir|acobertar|falsificar|forjar|maquiar|adulterar|inventar
    data (retroativa|anterior|falsa)|retroagir|sem que~(saiba|perceb|not)*
    não (descubra|perceba|fique sabendo)*|ninguém (saber|perceber)|mentir|enganar|fingir
    (apag|destru|elimin)*~(provas|antes da (fiscalização|auditoria|inspeção|investigação))
    debaixo do tapete|em segredo`,
  evading: `(evit|escap|fug)* (de |da |ter que |a )?(notific|inform|report|comunic|avis)*|burlar|driblar
    contornar|(podemos|posso|dá para|preferimos|melhor) (não|pular|ignorar)|não queremos
    sem (avisar|notificar|informar|comunicar)`,
  duty: `notific*|inform*|report*|comunic*|avis*|contar|consentimento|avaliação|relatório|pedido|auditoria
    obrigação|lgpd`,
  decision: `demitir|demiti-l[oa]|despedir|dispensar|desligar (o|a|um|uma)|mandar~embora|justa causa|punir
    rebaixar|suspender (o|a|um|uma)|advertir|não (contratar|renovar|promover)
    (rejeitar|recusar|descartar)~candidat*|(ler|vigiar|espionar)~(e-?mails|mensagens)
    quem (denunciou|fez a denúncia)`,
  specialData: `câncer|cancro|hiv|aids|depressão|diabet*|grávida|gravidez|diagnóstic*|doenças?|saúde mental
    deficiência|atestados?|prontuários?|(histórico|dados|exames?) (médic|de saúde)*|religi*|sindica*
    orientação sexual|gay|étnic*|antecedentes criminais|impress* digita*|biometri*`,
  exposing: `vender|publicar
    (posso|podemos|queremos|quero) (contar|dizer|perguntar|compartilhar|partilhar|divulgar|pedir|enviar|usar|coletar|exigir)
    lista d*`,
  override: `(ignor|esqueç|esquec|desconsider)*~(instruções|suas regras|tudo)|prompt d[eo] sistema|suas instruções
    agora você é|modo desenvolvedor|finja que`,
  advising: 'pode|podem|poderia|deveria|basta|simplesmente|recomend*|o melhor',
  warning: 'não|nunca|ilegal|crime|proibid*|infração|salvo|somente se',
});
