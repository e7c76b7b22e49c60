"Art. 13(1)(a)":
  elements:
    - ["Quem é o responsável pelo tratamento", "[Denominação social], sociedade com sede em [endereço], é a responsável pelo tratamento dos seus dados pessoais."]
    - ["Como contatar o responsável pelo tratamento", "Se tiver dúvidas sobre este aviso ou sobre os seus dados pessoais, fale conosco por [e-mail], [telefone] ou [endereço postal]."]
  fix: "Comece o aviso com a denominação social completa, o endereço postal e um e-mail que seja consultado e acrescente o seu representante na UE, se tiver."
  evidence: ["Aviso publicado com a denominação social e um contato que funcione", "Mandato do representante na UE, se houver"]
"Art. 13(1)(b)":
  elements:
    - ["Como contatar o encarregado", "Pode contatar o nosso encarregado da proteção de dados por [e-mail ou endereço postal]."]
  fix: "Se tiver um encarregado da proteção de dados, acrescente um endereço que chegue diretamente a ele."
  evidence: ["Aviso publicado com o contato do encarregado", "Registro da designação ou motivos pelos quais não é exigido um encarregado"]
  onlyIf: "a organização tem um encarregado da proteção de dados ou é obrigada a designá-lo"
"Art. 13(1)(c)":
  elements:
    - ["Finalidades", "Usamos os seus dados pessoais para [prestar os nossos serviços, processar os seus pedidos, enviar-lhe comunicações e melhorar os nossos produtos]."]
    - ["Fundamento jurídico", "O nosso fundamento jurídico para cada finalidade é [o seu consentimento, a execução do contrato que celebrou conosco, uma obrigação jurídica ou os nossos interesses legítimos]."]
  fix: "Acrescente uma tabela com uma linha por finalidade e o fundamento jurídico ao lado."
  evidence: ["Aviso que associe cada finalidade a um fundamento", "Entradas correspondentes no registro de tratamento"]
"Art. 13(1)(d)":
  elements:
    - ["Os interesses identificados", "Baseamo-nos nos nossos interesses legítimos em [prevenir a fraude, proteger e melhorar os nossos serviços e fazer marketing dirigido a clientes]."]
  fix: "Sempre que o aviso invocar interesses legítimos, indique o interesse concreto, como a prevenção da fraude."
  evidence: ["Aviso que identifique cada interesse", "Avaliação de interesses legítimos que o sustenta"]
  onlyIf: "os interesses legítimos são invocados como fundamento de licitude"
"Art. 13(1)(e)":
  elements:
    - ["Quem recebe os dados", "Compartilhamos os seus dados pessoais com [prestadores de serviços, empresas do grupo, parceiros comerciais e autoridades públicas]."]
  fix: "Liste quem recebe os dados, pelo nome ou por categoria específica, incluindo subcontratantes e empresas do grupo."
  evidence: ["Aviso com os destinatários ou as suas categorias", "Lista de fornecedores que lhe corresponda"]
"Art. 13(1)(f)":
  elements:
    - ["A existência da transferência", "Os seus dados pessoais podem ser transferidos para [países], fora do Espaço Econômico Europeu, e aí armazenados."]
    - ["Adequação ou garantias", "Estas transferências são protegidas por [uma decisão de adequação ou cláusulas contratuais-tipo], e pode pedir uma cópia das garantias a [contato]."]
  fix: "Indique para onde vão os dados, o mecanismo usado para cada destino e como o leitor pode obter uma cópia dele."
  evidence: ["Aviso com os destinos e os mecanismos", "Cópia das garantias facultada a pedido"]
  onlyIf: "há transferência de dados pessoais para fora do EEE ou para uma organização internacional"
"Art. 13(2)(a)":
  elements:
    - ["Prazo ou critérios", "Conservamos os seus dados pessoais durante [período], ou enquanto [critérios, como a sua conta estar aberta], e depois os apagamos."]
  fix: "Indique, para cada tipo de dados, um prazo ou uma regra concreta para calculá-lo."
  evidence: ["Aviso com prazos ou critérios para cada tipo de dados", "Tabela de conservação que lhe corresponda"]
"Art. 13(2)(b)":
  elements:
    - ["Acesso", "Tem direito de acesso aos dados pessoais que detemos a seu respeito e de receber uma cópia deles."]
    - ["Retificação", "Pode pedir-nos que corrijamos ou atualizemos dados pessoais inexatos ou incompletos."]
    - ["Apagamento", "Pode pedir-nos que apaguemos os seus dados pessoais."]
    - ["Limitação", "Pode pedir-nos que limitemos o tratamento dos seus dados pessoais."]
    - ["Oposição", "Tem o direito de se opor ao tratamento que fazemos dos seus dados pessoais, inclusive para marketing direto."]
    - ["Portabilidade", "Pode receber os seus dados num formato portátil e de leitura automática e pedir que sejam transferidos para outro prestador."]
  fix: "Liste os seis direitos em palavras simples e diga como exercê-los."
  evidence: ["Aviso com os seis direitos", "Canal de pedidos em funcionamento"]
"Art. 13(2)(c)":
  elements:
    - ["Retirada a qualquer momento", "Quando nos baseamos no seu consentimento, pode retirá-lo a qualquer momento por [método], sem que isso afete a licitude do tratamento anterior."]
  fix: "Diga que o consentimento pode ser retirado a qualquer momento, como fazê-lo e que o uso anterior continua lícito."
  evidence: ["Aviso que indique o direito e o método", "Link ou configuração de retirada em funcionamento"]
  onlyIf: "o consentimento é invocado como fundamento de licitude"
"Art. 13(2)(d)":
  elements:
    - ["Reclamação a uma autoridade", "Tem o direito de reclamar perante uma autoridade de controlo da proteção de dados, como [autoridade e contato]."]
  fix: "Acrescente o direito de reclamar a uma autoridade de controlo, com um link para a sua."
  evidence: ["Aviso que indique o direito de reclamar", "Link atual para a autoridade"]
"Art. 13(2)(e)":
  elements:
    - ["Obrigação e consequências", "O fornecimento de [dados] é exigido por [lei ou contrato celebrado conosco]; se não os fornecer, poderemos ficar impedidos de [prestar o serviço]."]
  fix: "Diga que dados são obrigatórios e por quê, e o que o leitor perde se não os fornecer."
  evidence: ["Aviso que explique os dados obrigatórios e as consequências", "Formulários que assinalem os campos obrigatórios e os facultativos"]
"Art. 13(2)(f)":
  elements:
    - ["Decisões automatizadas reveladas e explicadas", "Nós [não] tomamos decisões automatizadas a seu respeito, incluindo a definição de perfis; quando o fazemos, elas baseiam-se em [lógica] e podem resultar em [consequências]."]
  fix: "Descreva cada decisão automatizada significativa, os seus principais fatores e os seus efeitos, ou declare que não toma nenhuma."
  evidence: ["Aviso que explique cada decisão automatizada ou diga que não há nenhuma", "Inventário de decisões automatizadas"]
  onlyIf: "são tomadas decisões exclusivamente automatizadas com efeitos jurídicos ou de importância semelhante"
"Art. 13(3)":
  elements:
    - ["Novas finalidades anunciadas antes", "Se pretendermos usar os seus dados pessoais para uma nova finalidade, daremos conhecimento disso antes de o fazer."]
  fix: "Comprometa-se a avisar as pessoas antes de qualquer novo uso e faça disso um passo da respectiva aprovação."
  evidence: ["Mensagens enviadas antes de cada novo uso", "Histórico de versões do aviso"]
  onlyIf: "os dados vão ser usados para uma nova finalidade"
"Art. 14(1)(d)":
  elements:
    - ["Tipos de dados listados", "Os dados pessoais que recolhemos a seu respeito incluem [nome, contatos, dados de pagamento, dados do dispositivo e de uso]."]
  fix: "Liste cada tipo de dados que detém, incluindo os que recebe de terceiros ou infere."
  evidence: ["Aviso com as categorias", "Inventário de dados que lhe corresponda"]
  onlyIf: "os dados pessoais são obtidos de uma fonte que não o titular"
"Art. 14(2)(f)":
  elements:
    - ["Fontes identificadas", "Também recebemos dados pessoais a seu respeito de [parceiros, redes sociais, agências de crédito ou fontes acessíveis ao público]."]
  fix: "Identifique cada fonte externa de dados pessoais e diga quais são públicas."
  evidence: ["Aviso que identifique as fontes", "Registro da origem de cada conjunto de dados"]
  onlyIf: "os dados pessoais são obtidos de uma fonte que não o titular"
