what-is:
  questions:
    - O que é a HIPAA?
    - hipaa significado
    - Todo mundo na saúde americana fala dessa lei de privacidade. Do que se trata?
  answer: A HIPAA, Health Insurance Portability and Accountability Act, de 1996, é a lei federal dos Estados Unidos sobre privacidade e segurança das informações de saúde. Ela obriga planos de saúde, câmaras de compensação, prestadores que fazem transações padronizadas por meio eletrônico e seus parceiros de negócios.
  steps:
    - Descubra se você é uma entidade coberta ou um parceiro de negócios.
who-must-comply:
  questions:
    - Quem deve cumprir a HIPAA?
    - entidade coberta covered entity definição
    - Como sei se as regras americanas de privacidade em saúde se aplicam à minha organização?
  answer: "A HIPAA se aplica às entidades cobertas: planos de saúde, câmaras de compensação de saúde e prestadores que enviam eletronicamente transações padronizadas, como cobranças. Também obriga os parceiros de negócios que lidam com informações de saúde protegidas para elas."
  steps:
    - Verifique se você cobra seguradoras eletronicamente ou atende alguém que o faça.
main-rules:
  questions:
    - Quais são as principais regras da HIPAA?
    - três regras da hipaa
    - Em linhas gerais, o que a lei americana de privacidade em saúde nos obriga a fazer?
  answer: A Regra de Privacidade da HIPAA limita os usos e as divulgações de informações de saúde e dá direitos aos pacientes. A Regra de Segurança exige salvaguardas para os registros eletrônicos, e a Regra de Notificação de Violações exige aviso aos afetados.
  steps:
    - Designe um responsável para cada regra.
phi:
  questions:
    - O que são informações de saúde protegidas na HIPAA?
    - PHI definição
    - Dos dados que guardamos sobre pacientes, quais contam como protegidos?
  answer: Informações de saúde protegidas (PHI), na HIPAA, são informações individualmente identificáveis, em qualquer forma, sobre a saúde de uma pessoa, seu atendimento ou o pagamento dele, mantidas por uma entidade coberta ou um parceiro de negócios. Ficam excluídos os registros de emprego e os registros educacionais da FERPA.
  steps:
    - Liste onde você as cria, recebe, guarda e envia.
all-health-data:
  questions:
    - A HIPAA abrange todas as informações de saúde?
    - hipaa vale para qualquer um que tenha dados de saúde?
    - Qualquer negócio que fique sabendo algo médico sobre uma pessoa cai na HIPAA?
  answer: Ter dados de saúde não basta para a HIPAA se aplicar. Um empregador, uma seguradora de vida ou um app de consumo fica fora dela, a menos que seja entidade coberta ou trabalhe para uma como parceiro de negócios.
  steps:
    - Consulte a lei estadual de privacidade e as regras da FTC se a HIPAA não se aplicar.
health-app:
  questions:
    - A HIPAA se aplica ao nosso app de saúde?
    - app de fitness bem-estar hipaa
    - Estamos criando um app em que as pessoas acompanham seus sintomas. Como saber se a lei de privacidade em saúde vale para nós?
  answer: A HIPAA só se aplica a um app se você for entidade coberta ou lidar com os dados para uma, como parceiro de negócios. Um app que os consumidores escolhem por conta própria costuma ficar fora dela, mas as regras da FTC e as leis estaduais de privacidade em saúde podem se aplicar.
  steps:
    - Pergunte-se em nome de quem você coleta os dados.
small-practice:
  questions:
    - Consultórios pequenos são isentos da HIPAA?
    - hipaa tem isenção por porte para profissional autônomo?
    - Tenho um consultório de uma pessoa só que cobra as seguradoras online. Sou pequeno demais para as regras valerem?
  answer: "A HIPAA não tem isenção por porte para prestadores: quem envia transações padronizadas eletronicamente está coberto. O porte influi, sim, em quais medidas de segurança são razoáveis e adequadas."
  steps:
    - Dimensione suas políticas e a análise de riscos para o seu consultório.
employer-records:
  questions:
    - A HIPAA abrange informações de saúde nos registros de emprego?
    - atestados nas pastas do rh entram na hipaa?
    - O RH guarda os atestados médicos que os funcionários entregam. Eles caem na HIPAA?
  answer: A HIPAA não abrange registros de emprego, nem mesmo os que uma entidade coberta mantém como empregadora. A Americans with Disabilities Act e as leis estaduais têm regras próprias de confidencialidade.
  steps:
    - Mantenha as informações médicas separadas das pastas funcionais gerais.
certification:
  questions:
    - Existe certificação oficial da HIPAA?
    - existe certificado hipaa do governo?
    - Um cliente quer ver nosso certificado HIPAA. Existe um reconhecido, do regulador, que devamos tirar?
  answer: A HIPAA não prevê certificação oficial de organizações nem de produtos. O HHS não reconhece certificados privados, e ter um não impede a constatação de uma infração.
  steps:
    - Ofereça, em vez disso, o resumo da sua análise de riscos ou uma avaliação independente.
prove-compliance:
  questions:
    - Como provamos aos clientes a conformidade com a HIPAA?
    - atestado hipaa para fornecedores
    - O comprador de um hospital quer evidências de que cuidamos bem dos dados dos pacientes. O que mandamos?
  answer: Os fornecedores costumam demonstrar conformidade com a HIPAA com um acordo de parceiro de negócios assinado, um resumo da análise de riscos, políticas e registros de treinamento. Clientes maiores muitas vezes querem também asseguração independente, como um relatório SOC 2 que cubra a HIPAA ou a certificação HITRUST.
  steps:
    - Pergunte ao cliente quais evidências ele aceita.
get-started:
  questions:
    - Como nos adequamos à HIPAA?
    - checklist de conformidade hipaa
    - Vamos lidar com dados de pacientes pela primeira vez. Por onde começamos?
  answer: "Comece a adequação à HIPAA com uma análise de riscos de todas as informações eletrônicas de saúde e trate os riscos encontrados. Depois complete o básico: responsáveis designados, políticas escritas, treinamento, acordos de parceiro de negócios e procedimentos para violações e direitos dos pacientes."
  steps:
    - Mapeie onde ficam os dados dos pacientes e quem os recebe.
cost:
  questions:
    - Quanto custa a conformidade com a HIPAA?
    - preço da adequação hipaa pequena empresa
    - Quanto devemos orçar para atender às regras de privacidade em saúde?
  answer: A HIPAA não tem taxa de registro nem de certificado; o custo está na análise de riscos, no treinamento, nas ferramentas e na consultoria. Um consultório pequeno muitas vezes gasta alguns milhares de dólares americanos por ano, e um fornecedor de software com avaliações externas, dezenas de milhares, com grande variação.
  steps:
    - Faça a análise de riscos antes de comprar ferramentas.
vs-gdpr:
  questions:
    - Qual é a diferença entre a HIPAA e o GDPR?
    - hipaa x gdpr
    - Já seguimos a lei europeia de privacidade. Em que a americana de saúde é diferente?
  answer: A HIPAA abrange apenas informações de saúde mantidas por entidades cobertas dos Estados Unidos e seus parceiros de negócios, enquanto o GDPR abrange dados pessoais em todos os setores. A HIPAA não tem direito à eliminação e permite até 60 dias para avisos de violação, e cumprir uma lei não satisfaz a outra.
  steps:
    - Avalie cada lei separadamente e reaproveite os controles de segurança.
security-rule-proposal:
  questions:
    - Quais são as mudanças propostas na Regra de Segurança da HIPAA?
    - nova regra de segurança hipaa 2026 situação
    - Ouvi dizer que as regras de segurança de dados de saúde vão endurecer. Em que pé está isso?
  answer: Em janeiro de 2025, o HHS propôs tornar obrigatórios, na Regra de Segurança da HIPAA, a criptografia, a autenticação multifator, os inventários de ativos e os testes regulares. Essas mudanças não constavam do texto do regulamento em 23 de abril de 2026, e sua situação posterior precisa ser verificada.
  steps:
    - Procure no Federal Register uma regra final e a data de cumprimento.
business-associate:
  questions:
    - O que é parceiro de negócios na HIPAA?
    - business associate x covered entity
    - Fornecemos software a clínicas e ele guarda os dados dos pacientes delas. O que isso faz de nós?
  answer: O parceiro de negócios (business associate) da HIPAA é um terceiro que cria, recebe, guarda ou envia informações de saúde protegidas para uma entidade coberta, como um serviço de faturamento ou de hospedagem de software. Seus subcontratados que lidam com as informações também são parceiros de negócios.
  steps:
    - Assine um acordo de parceiro de negócios antes de qualquer dado circular.
baa-what:
  questions:
    - O que é o acordo de parceiro de negócios da HIPAA e quando é necessário?
    - BAA significado
    - Uma clínica nos mandou um "BAA" para assinar antes de começarmos. Para que serve?
  answer: O acordo de parceiro de negócios (BAA) é o contrato escrito em que um fornecedor se compromete a resguardar as informações de saúde protegidas. A HIPAA exige um antes de uma entidade coberta ou um parceiro de negócios deixar um fornecedor lidar com essas informações em seu nome.
  steps:
    - Liste os fornecedores que têm contato com PHI e verifique se cada um assinou.
baa-contents:
  questions:
    - O que um acordo de parceiro de negócios da HIPAA deve conter?
    - baa cláusulas obrigatórias
    - Estou redigindo o contrato de privacidade de um fornecedor que vai ver dados de pacientes. O que tem que constar?
  answer: O acordo de parceiro de negócios da HIPAA deve definir os usos permitidos e obrigar o fornecedor a resguardar as informações, seguir a Regra de Segurança, comunicar incidentes e violações, vincular os subcontratados, apoiar os direitos dos pacientes, abrir seus registros ao HHS e, por fim, devolver ou destruir os dados. Deve permitir a rescisão por descumprimento relevante.
  steps:
    - Compare sua minuta com as cláusulas-modelo do HHS.
subcontractor-baa:
  questions:
    - Um parceiro de negócios precisa de BAA com os subcontratados que lidam com PHI?
    - baa com subcontratado é obrigatório?
    - Guardamos dados de pacientes de clínicas e os passamos ao nosso fornecedor de hospedagem. Precisamos de um contrato de privacidade em saúde com esse fornecedor?
  answer: A HIPAA exige que o parceiro de negócios tenha um acordo escrito, com as mesmas cláusulas obrigatórias, com todo subcontratado que lide com PHI para ele. A entidade coberta não precisa contratar diretamente com esses subcontratados.
  steps:
    - Verifique suas ferramentas de hospedagem, e-mail, logs e suporte.
cloud:
  questions:
    - Podemos armazenar PHI na AWS, no Azure ou no Google Cloud segundo a HIPAA?
    - aws está em conformidade com a hipaa
    - Queremos hospedar prontuários em um grande provedor de nuvem. O que é preciso?
  answer: A HIPAA permite a hospedagem em nuvem se o provedor assinar um acordo de parceiro de negócios e você incluir o serviço na sua análise de riscos. AWS, Azure e Google Cloud oferecem acordos para os serviços listados; configurá-los com segurança é tarefa sua.
  steps:
    - Aceite o acordo e mantenha as PHI só nos serviços listados.
gmail:
  questions:
    - O Gmail ou o Microsoft 365 está em conformidade com a HIPAA?
    - google workspace outlook hipaa
    - Nosso consultório funciona com e-mail de escritório comum e pastas compartilhadas. Do que precisamos antes de usá-los para dados de pacientes?
  answer: As edições empresariais do Google Workspace e do Microsoft 365 podem ser usadas para PHI quando o acordo de parceiro de negócios da HIPAA do fornecedor estiver valendo e os serviços estiverem configurados com segurança. As contas pessoais gratuitas não vêm com esse acordo.
  steps:
    - Confirme que o acordo está em vigor e quais serviços ele cobre.
telehealth:
  questions:
    - Podemos usar Zoom ou Teams para telessaúde segundo a HIPAA?
    - videochamada em conformidade com hipaa
    - Quero atender pacientes por vídeo. Que tipo de app posso usar?
  answer: Para telessaúde segundo a HIPAA, use um serviço e um plano de vídeo para os quais o fornecedor assine um acordo de parceiro de negócios, como a Zoom e a Microsoft fazem nos planos pagos elegíveis. A tolerância da pandemia com apps de consumo terminou em agosto de 2023.
  steps:
    - Confirme o acordo e verifique as configurações de gravação.
chatgpt:
  questions:
    - Os funcionários podem colocar PHI no ChatGPT ou em outra ferramenta de IA sem BAA?
    - pode pôr dados de paciente em chatbot de ia sem baa?
    - Tudo bem as enfermeiras da clínica colarem anotações com nome de paciente em um assistente de IA online gratuito?
  answer: Um serviço de IA que trata PHI para você é parceiro de negócios; por isso, a HIPAA exige antes um acordo. As contas comuns de consumo não vêm com um, embora algumas ofertas empresariais e de API venham.
  steps:
    - Dê aos funcionários uma ferramenta aprovada e uma regra clara.
    - Avalie como possível violação qualquer PHI já inserida.
texting:
  questions:
    - Mandar mensagens de texto a pacientes é permitido pela HIPAA?
    - sms whatsapp hipaa
    - Os pacientes gostam de receber mensagens no celular. O que podemos mandar por ali?
  answer: A HIPAA não proíbe mensagens de texto, mas exige salvaguardas razoáveis, e o SMS comum não é criptografado. A prática usual é reduzir as mensagens ao mínimo, alertar os pacientes e registrar sua preferência, e usar um serviço seguro com acordo de parceiro de negócios para detalhes clínicos.
  steps:
    - Registre a preferência de contato de cada paciente e seu consentimento para mensagens.
email-patient:
  questions:
    - Podemos mandar e-mail sem criptografia a um paciente que o pede depois de alertado?
    - paciente aceita o risco do e-mail comum pode?
    - Uma paciente entende o risco e ainda quer os resultados em um e-mail normal. Podemos mandar?
  answer: As orientações do HHS sobre a HIPAA permitem e-mail sem criptografia a um paciente que foi alertado do risco e ainda o prefere. Essa escolha não se estende aos seus e-mails com outras organizações.
  steps:
    - Registre o alerta e a escolha e confira o endereço.
de-identify:
  questions:
    - Como desidentificamos dados segundo a HIPAA?
    - safe harbor x determinação por especialista
    - Queremos deixar os prontuários anônimos o bastante para compartilhar. Quais são as formas aceitas?
  answer: "A HIPAA permite dois métodos de desidentificação: um especialista qualificado documenta que o risco de identificação é muito pequeno, ou você remove 18 tipos de identificador (safe harbor) e não tem conhecimento efetivo de que o restante possa identificar alguém."
  steps:
    - Verifique textos livres e imagens, além dos campos estruturados.
eighteen-identifiers:
  questions:
    - Quais são os 18 identificadores da HIPAA?
    - lista de identificadores de phi
    - Quais dados têm que ser retirados de um prontuário para torná-lo anônimo?
  answer: Os 18 identificadores da HIPAA são nomes; localidades menores que um estado; datas, exceto o ano, e idades acima de 89; números de telefone; números de fax; endereços de e-mail; números de Seguridade Social, prontuário, plano de saúde, conta e licença; identificadores de veículos; identificadores de dispositivos; URLs; endereços IP; biometria; imagens de rosto inteiro; e qualquer outro número, característica ou código único.
  steps:
    - Remova também os de parentes, empregadores e pessoas da mesma casa.
safeguards:
  questions:
    - Que salvaguardas a Regra de Segurança da HIPAA exige?
    - salvaguardas administrativas físicas técnicas
    - Que tipos de proteção temos que ter para os prontuários eletrônicos?
  answer: A Regra de Segurança da HIPAA exige salvaguardas administrativas, físicas e técnicas que mantenham as PHI eletrônicas confidenciais, íntegras e disponíveis. Elas compreendem 18 padrões com 36 especificações de implementação, das quais 14 são obrigatórias e 22 endereçáveis.
  steps:
    - Registre como você atende a cada padrão.
addressable:
  questions:
    - "\"Endereçável\" significa opcional na HIPAA?"
    - addressable x required podemos só ignorar os addressable?
    - Alguns itens de segurança não estão marcados como obrigatórios. Podemos simplesmente pulá-los?
  answer: Na HIPAA, você deve implementar uma especificação endereçável se ela for razoável e adequada ou, caso contrário, documentar por que não é e adotar uma alternativa equivalente quando isso for razoável e adequado. Uma especificação obrigatória deve sempre ser implementada.
  steps:
    - Anote sua decisão sobre cada item endereçável.
risk-analysis-required:
  questions:
    - A HIPAA exige uma análise de riscos de segurança?
    - avaliação de riscos hipaa é obrigatória?
    - Somos uma clínica minúscula sujeita à HIPAA. Temos mesmo que documentar o que pode dar errado com os dados dos pacientes?
  answer: Toda entidade coberta e todo parceiro de negócios da HIPAA deve avaliar, com exatidão e a fundo, os riscos a todas as PHI eletrônicas que mantém. Uma análise ausente ou parcial está entre as constatações mais frequentes nos casos de fiscalização.
  steps:
    - Inclua e-mail, notebooks e serviços em nuvem, além do sistema de prontuários.
risk-analysis-frequency:
  questions:
    - Com que frequência a análise de riscos da HIPAA deve ser feita?
    - avaliação de riscos hipaa anual
    - A última vez que olhamos os riscos aos dados dos pacientes foi há três anos. Quando deve ser a próxima?
  answer: A HIPAA não fixa intervalo para a análise de riscos, mas ela deve continuar exata. A prática comum é repeti-la anualmente e após grandes mudanças.
  steps:
    - Atualize-a sempre que acrescentar um sistema ou tiver um incidente.
encryption-at-rest:
  questions:
    - A HIPAA exige criptografia dos dados armazenados?
    - hipaa criptografia em repouso
    - O que as regras dizem sobre cifrar os dados de pacientes nos nossos notebooks e servidores?
  answer: "Criptografar as PHI eletrônicas armazenadas é endereçável na HIPAA: você deve fazê-lo se for razoável e adequado, ou registrar por que não é e adotar uma medida equivalente quando razoável. Na prática, é muito difícil justificar deixar notebooks, celulares ou armazenamento em nuvem sem criptografia."
  steps:
    - Ative a criptografia e guarde a prova de cada dispositivo.
encryption-in-transit:
  questions:
    - A HIPAA exige que e-mails e outras transmissões sejam criptografados?
    - hipaa criptografia em trânsito tls
    - Mandamos dados de pacientes a outras clínicas pela internet. Que proteção eles têm que ter?
  answer: "A HIPAA exige que as PHI eletrônicas sejam protegidas na transmissão, e a criptografia é endereçável: use-a quando for razoável e adequada, ou documente por que não é e o que você faz no lugar. Pela internet, a escolha usual é TLS, VPN ou e-mail criptografado."
  steps:
    - Imponha criptografia nas mensagens que saem da sua organização.
mfa:
  questions:
    - A HIPAA exige autenticação multifator?
    - hipaa exigência de mfa 2fa
    - O que as regras dizem sobre uma segunda etapa de login no nosso sistema de pacientes?
  answer: A Regra de Segurança da HIPAA, tal como estava em abril de 2026, exige que você verifique a identidade dos usuários, mas não exige expressamente autenticação multifator. A análise de riscos muitas vezes a pede, e o HHS propôs torná-la obrigatória em janeiro de 2025.
  steps:
    - Ative-a para e-mail, acesso remoto e acesso de administrador.
passwords:
  questions:
    - Quais são os requisitos de senha da HIPAA?
    - hipaa tamanho de senha troca a cada 90 dias
    - Que tamanho as senhas dos funcionários de uma clínica têm que ter, e com que frequência têm que mudar?
  answer: A HIPAA não fixa tamanho, complexidade nem prazo de expiração de senha; por isso, a troca a cada 90 dias não é exigência. Ela pede procedimentos para criar, alterar e proteger senhas, como especificação endereçável.
  steps:
    - Baseie sua política nas orientações atuais do NIST.
training-frequency:
  questions:
    - Com que frequência o treinamento da HIPAA é exigido?
    - treinamento hipaa anual
    - Os funcionários fizeram o curso de privacidade há dois anos. Quando têm que repetir?
  answer: A HIPAA exige treinamento de privacidade em prazo razoável após a admissão e após mudança relevante de política, além de um programa contínuo de conscientização em segurança. Ela não fixa ciclo anual, mas treinar na contratação e todo ano é prática comum.
  steps:
    - Guarde os registros datados de treinamento por seis anos.
officers:
  questions:
    - Quem deve nomear um responsável por privacidade e um por segurança na HIPAA?
    - compliance officer hipaa obrigatório
    - Quais pessoas temos que pôr formalmente à frente da privacidade e da segurança dos pacientes?
  answer: Pela HIPAA, a entidade coberta deve designar um responsável por privacidade, um contato para reclamações e um responsável por segurança. O parceiro de negócios deve nomear um responsável por segurança e muitas vezes nomeia também um líder de privacidade.
  steps:
    - Registre as nomeações por escrito.
document-retention:
  questions:
    - Por quanto tempo os documentos de conformidade da HIPAA devem ser guardados?
    - hipaa retenção de seis anos
    - Quando podemos jogar fora políticas de privacidade, registros de treinamento e formulários assinados antigos?
  answer: A documentação da HIPAA deve ser guardada por seis anos a partir da criação ou da última data em que esteve em vigor, o que ocorrer por último. Isso abrange políticas, análises de riscos, registros de treinamento, autorizações e acordos de parceiro de negócios.
  steps:
    - Arquive as versões substituídas com suas datas de término.
medical-record-retention:
  questions:
    - Por quanto tempo a HIPAA exige que os prontuários sejam guardados?
    - guarda de prontuário hipaa 7 anos
    - Quando podemos destruir as fichas de pacientes que não atendemos mais?
  answer: A HIPAA não fixa prazo de retenção para prontuários; quem fixa são as leis estaduais e outras. Sua regra de seis anos vale apenas para os documentos de conformidade.
  steps:
    - Verifique os prazos do seu estado, inclusive os mais longos para menores.
breach-definition:
  questions:
    - O que conta como violação na HIPAA?
    - hipaa definição de violação breach
    - Algo deu errado com informações de pacientes. Quando isso vira um vazamento notificável?
  answer: Pela HIPAA, qualquer obtenção, acesso, uso ou divulgação de PHI que a Regra de Privacidade não permita presume-se violação, salvo se houver exceção aplicável ou uma avaliação de riscos mostrar baixa probabilidade de comprometimento. O aviso só é devido para informações não protegidas.
  steps:
    - Registre os fatos e a data da descoberta.
breach-first-steps:
  questions:
    - O que devemos fazer após uma violação de dados na HIPAA?
    - passos de resposta a violação hipaa
    - Acabamos de descobrir que prontuários vazaram. O que fazemos agora?
  answer: Após uma suspeita de violação na HIPAA, contenha-a, limite o dano, documente-a e avalie se as PHI foram comprometidas. Se foram, a entidade coberta notifica as pessoas, o HHS e às vezes a imprensa, enquanto o parceiro de negócios notifica a entidade coberta.
  steps:
    - Anote a data da descoberta, pois o limite de 60 dias corre a partir dela.
    - Verifique se a lei estadual e os contratos têm prazos menores.
breach-deadline:
  questions:
    - Quanto tempo temos para notificar os pacientes de uma violação na HIPAA?
    - hipaa prazo de notificação de violação
    - Roubaram fichas de pacientes. Até quando temos que avisar os afetados?
  answer: A HIPAA exige que as pessoas sejam notificadas sem demora injustificada e no máximo 60 dias corridos após a descoberta da violação. Esse é um limite máximo, e não há prazo de 72 horas nessa regra.
  steps:
    - Verifique se a lei estadual e os contratos têm prazos menores.
notify-hhs:
  questions:
    - Quando uma violação na HIPAA deve ser notificada ao HHS?
    - prazo para notificar violação ao ocr 500
    - Até quando temos que avisar o governo sobre prontuários vazados?
  answer: Uma violação na HIPAA que afete 500 pessoas ou mais deve ser notificada ao HHS ao mesmo tempo que às pessoas, em até 60 dias da descoberta. As menores devem ser notificadas em até 60 dias após o fim do ano civil da descoberta.
  steps:
    - Envie pelo portal de violações no site do HHS.
one-person:
  questions:
    - Uma violação de PHI não protegidas na HIPAA deve ser notificada se afetar só uma pessoa?
    - violação de um único paciente é notificável?
    - Confirmamos a violação do prontuário não criptografado de um só paciente. Ainda temos que avisar alguém?
  answer: A HIPAA não tem tamanho mínimo para uma violação notificável. A entidade coberta deve notificar a pessoa sem demora injustificada e em até 60 dias da descoberta, e o HHS em até 60 dias após o fim daquele ano civil.
  steps:
    - Envie o aviso e inclua o caso no seu registro de violações.
ba-breach-deadline:
  questions:
    - Com que rapidez o parceiro de negócios deve comunicar uma violação na HIPAA?
    - prazo de aviso de violação do fornecedor à entidade coberta
    - Hospedamos dados para clínicas e fomos hackeados. Até quando temos que avisá-las?
  answer: O parceiro de negócios da HIPAA deve avisar a entidade coberta sem demora injustificada e em até 60 dias corridos da descoberta da violação, identificando os afetados na medida do possível. Os acordos muitas vezes fixam um prazo bem menor.
  steps:
    - Confira o prazo no acordo de cada cliente.
wrong-recipient:
  questions:
    - Enviar PHI à pessoa errada é violação na HIPAA?
    - e-mail ou fax com phi para destinatário errado
    - Mandei por engano os resultados de um paciente para outra pessoa. O que acontece agora?
  answer: Enviar PHI não protegidas à pessoa externa errada presume-se violação na HIPAA, salvo se sua avaliação mostrar baixa probabilidade de comprometimento. Isso é mais fácil de mostrar quando o próprio destinatário está sujeito à HIPAA e confirma a exclusão.
  steps:
    - Avise imediatamente seu responsável por privacidade.
    - Peça ao destinatário que confirme a exclusão por escrito.
snooping:
  questions:
    - Os funcionários podem olhar o prontuário de um paciente por curiosidade segundo a HIPAA?
    - pode ver prontuário de colega ou parente sem motivo de trabalho?
    - Meu ex foi atendido no hospital onde trabalho. Posso dar uma espiada na ficha se não contar a ninguém?
  answer: A HIPAA só permite que os funcionários usem um prontuário para uma finalidade de trabalho permitida. Bisbilhotar é uso não permitido, presume-se violação mesmo que nada seja compartilhado e pede sanções.
  steps:
    - Verifique o log de acessos e avalie cada caso como violação.
fines:
  questions:
    - Quais são as multas por descumprir a HIPAA?
    - hipaa valores e faixas de multa
    - Quanto pode nos custar cuidar mal das informações dos pacientes?
  answer: As penalidades civis da HIPAA se dividem em quatro faixas por grau de culpa, com mínimos de base de US$ 100 a US$ 50.000 por infração e um teto de base de US$ 1,5 milhão por ano para infrações idênticas. Esses valores são corrigidos anualmente pela inflação; por isso, os vigentes são mais altos.
  steps:
    - Consulte os valores atuais em 45 CFR 102.3.
sue:
  questions:
    - Um paciente pode processar com base na HIPAA?
    - hipaa dá direito de ação individual?
    - Minha clínica vazou meu prontuário. A própria HIPAA me permite processá-la para receber dinheiro?
  answer: A HIPAA não dá às pessoas o direito de pedir indenização em juízo, apenas o de reclamar ao HHS. Os pacientes muitas vezes podem propor ações pela lei estadual, como por negligência ou quebra de sigilo.
  steps:
    - Consulte um advogado sobre ações pela lei estadual.
complain:
  questions:
    - Como denuncio uma infração à HIPAA?
    - prazo para fazer reclamação hipaa
    - Acho que o consultório do meu médico compartilhou minhas informações indevidamente. A quem recorro, e até quando?
  answer: Qualquer pessoa pode apresentar ao HHS uma reclamação escrita da HIPAA em até 180 dias de quando soube ou deveria ter sabido do ato, indicando a organização e o que ela fez. O HHS pode dispensar o prazo por justo motivo.
  steps:
    - Use o portal online de reclamações do Office for Civil Rights.
patient-rights:
  questions:
    - Que direitos os pacientes têm pela HIPAA?
    - hipaa lista de direitos individuais
    - O que as pessoas podem nos pedir para fazer com seus registros de saúde?
  answer: A HIPAA dá às pessoas os direitos de ver e copiar seus registros, pedir correções, obter uma relação das divulgações, pedir restrições e comunicações confidenciais e receber um aviso de privacidade. Elas também podem reclamar.
  steps:
    - Crie um procedimento e um registro para cada direito.
access-deadline:
  questions:
    - Quanto tempo temos para responder a um pedido de prontuário na HIPAA?
    - direito de acesso prazo em dias
    - Uma paciente pediu cópia do prontuário. Até quando temos que entregar?
  answer: A HIPAA exige providência sobre um pedido de registros em até 30 dias do recebimento. Você pode prorrogar uma vez por até 30 dias se informar por escrito o motivo e uma data de conclusão dentro do primeiro prazo.
  steps:
    - Verifique se seu estado fixa prazo menor.
access-fees:
  questions:
    - Quanto podemos cobrar por cópias de prontuário segundo a HIPAA?
    - taxa de prontuário US$ 6,50
    - Um paciente quer a própria ficha. O que podemos cobrar dele?
  answer: A HIPAA só permite uma taxa razoável, baseada no custo, pela cópia do próprio paciente, cobrindo a mão de obra de cópia, os materiais e a postagem, mas não a busca nem a recuperação. As orientações do HHS oferecem uma taxa fixa de até US$ 6,50 para cópias eletrônicas como opção, não como teto.
  steps:
    - Informe a taxa ao paciente com antecedência.
tpo:
  questions:
    - A HIPAA exige consentimento do paciente para tratamento, pagamento ou operações?
    - precisa de autorização hipaa para enviar prontuário ao médico assistente?
    - Um especialista que trata nossa paciente quer os exames dela. A HIPAA nos obriga a pegar a assinatura dela antes?
  answer: A HIPAA permite que a entidade coberta use e divulgue PHI para tratamento, pagamento e operações de saúde sem consentimento nem autorização. As anotações de psicoterapia são exceção, e a lei estadual ou as regras sobre transtornos por uso de substâncias podem ser mais rígidas.
  steps:
    - Verifique se o registro está em uma categoria com proteção especial.
authorisation-when:
  questions:
    - Quando a HIPAA exige autorização por escrito?
    - termo de autorização hipaa quando é necessário
    - Em que situações precisamos da assinatura do paciente antes de compartilhar informações?
  answer: A HIPAA exige autorização escrita para qualquer uso ou divulgação que suas regras não permitam de outra forma, como enviar registros a uma seguradora de vida. Ela é especificamente exigida para marketing, venda de PHI e a maioria dos usos de anotações de psicoterapia.
  steps:
    - Identifique a permissão de cada divulgação antes de fazê-la.
minimum-necessary:
  questions:
    - O que é a regra do mínimo necessário da HIPAA?
    - padrão do mínimo necessário exceções
    - Quanto da ficha de um paciente podemos olhar ou enviar?
  answer: A HIPAA exige esforços razoáveis para limitar as PHI que você usa, divulga ou solicita ao mínimo necessário para a finalidade. Isso não se aplica a divulgações a prestadores para tratamento, ao paciente, mediante autorização ou exigidas por lei.
  steps:
    - Defina de quais informações cada função precisa.
family:
  questions:
    - Podemos falar com a família de um paciente segundo a HIPAA?
    - compartilhar informações com cônjuge hipaa
    - A filha de um paciente ligou para saber como ele está. O que podemos dizer a ela?
  answer: A HIPAA permite compartilhar o que for diretamente pertinente com familiares ou amigos envolvidos no cuidado do paciente ou no pagamento, se o paciente concordar ou não se opuser. Se ele estiver ausente ou incapacitado, use o julgamento profissional sobre o melhor interesse dele; não é preciso formulário.
  steps:
    - Pergunte aos pacientes com quem você pode falar e anote.
parents:
  questions:
    - Os pais podem ver o prontuário do filho segundo a HIPAA?
    - prontuário de menor acesso dos pais
    - Um pai quer a ficha do filho de 16 anos. Como decidimos?
  answer: Pela HIPAA, o pai ou a mãe normalmente é o representante pessoal do menor e pode ver os registros. As exceções incluem o atendimento com que o menor consentiu sozinho de forma lícita e a suspeita de abuso ou perigo, e a lei estadual sobre o acesso dos pais prevalece.
  steps:
    - Consulte a lei do seu estado sobre consentimento de menores e eventual decisão de guarda.
police:
  questions:
    - Quando podemos entregar PHI à polícia segundo a HIPAA?
    - pedido policial de informações de paciente
    - Há um policial na recepção perguntando sobre um paciente. O que podemos dizer a ele?
  answer: A HIPAA permite a divulgação à polícia mediante mandado, ordem judicial ou outro ato legal qualificado ou lei de notificação, e em casos limitados que envolvam vítimas, mortes suspeitas, crimes no local ou emergências. Para localizar um suspeito ou uma pessoa desaparecida, só podem ser fornecidos dados básicos de identificação.
  steps:
    - Confirme a identidade do policial e encaminhe o pedido ao seu responsável por privacidade.
social-media:
  questions:
    - Podemos postar fotos ou histórias identificáveis de pacientes sem autorização da HIPAA?
    - depoimento de paciente no instagram sem consentimento escrito?
    - Uma paciente disse de boca que não se importava. Isso basta para a clínica postar as fotos de antes e depois dela?
  answer: A HIPAA exige autorização escrita antes de você publicar fotos, histórias ou depoimentos identificáveis de pacientes. A permissão verbal não basta, e omitir o nome não adianta se a pessoa puder ser reconhecida.
  steps:
    - Obtenha uma autorização assinada que indique onde o material vai aparecer.
exposed-by-mistake:
  questions:
    - Expor PHI por acidente em uma correspondência, foto ou e-mail pessoal é uma violação segundo a HIPAA?
  answer: Expor PHI pela janela de um envelope, por uma foto publicada ou por uma conta pessoal não aprovada normalmente não é permitido, e a HIPAA presume que é uma violação. Salvo se uma exceção se aplicar ou uma avaliação documentada de quatro fatores mostrar baixa probabilidade de comprometimento, notifique os afetados sem demora desarrazoada, em até 60 dias da descoberta.
  steps:
    - Interrompa a exposição, guarde as evidências e inicie a avaliação.
voicemail:
  questions:
    - A HIPAA permite lembretes de consulta e mensagens de voz?
  answer: A HIPAA permite lembretes de consulta sem autorização, como parte do tratamento. Deixe mensagens breves, omita detalhes clínicos e atenda a qualquer pedido de contato por outro meio.
  steps:
    - Forneça aos funcionários uma mensagem padrão.
waiting-room:
  questions:
    - A HIPAA permite listas de presença e chamar os pacientes pelo nome?
  answer: A HIPAA permite divulgações incidentais, como um nome ouvido na sala de espera ou visto em uma lista de presença, se você aplicar salvaguardas razoáveis e a regra do mínimo necessário. Omita o motivo da consulta.
  steps:
    - Limite as listas de presença a nome e horário.
cash-only:
  questions:
    - A HIPAA se aplica a um consultório que só atende com pagamento particular?
  answer: O prestador que nunca realiza eletronicamente uma transação padrão, como um pedido de reembolso ou uma verificação de elegibilidade, nem por si nem por um serviço de faturamento, não é entidade coberta pela HIPAA. A lei estadual de sigilo e as normas profissionais continuam valendo.
  steps:
    - Confirme que ninguém envia essas transações por você.
directory:
  questions:
    - Um hospital pode dizer a quem telefona que alguém é paciente segundo a HIPAA?
  answer: A HIPAA permite que o estabelecimento informe a localização e o estado geral do paciente a quem perguntar por ele pelo nome, a menos que o paciente tenha se oposto após ter essa oportunidade. A religião só pode ser informada a membros do clero.
  steps:
    - Verifique a marcação de recusa antes de responder.
outside-us:
  questions:
    - A HIPAA se aplica a empresas fora dos Estados Unidos?
  answer: Uma empresa estrangeira que trata PHI para uma entidade coberta dos Estados Unidos é parceira de negócios (business associate) segundo a HIPAA e deve assinar e cumprir um contrato de parceiro de negócios. Apenas atender um americano no exterior não torna uma clínica entidade coberta.
  steps:
    - Verifique se o contrato limita o acesso a partir do exterior.
phi-vs-pii:
  questions:
    - Qual é a diferença entre PHI e PII?
  answer: PII é um termo geral para qualquer informação que identifique uma pessoa. PHI é o termo mais restrito da HIPAA para informações identificáveis sobre saúde, atendimento ou pagamento mantidas por uma entidade coberta ou um parceiro de negócios.
  steps:
    - Classifique os dados por quem os detém e por quê, e não só pelos campos.
access-scope:
  questions:
    - Que registros um paciente pode obter segundo a HIPAA?
  answer: "O direito de acesso da HIPAA abrange o conjunto designado de registros: prontuários, registros de cobrança e quaisquer outros usados em decisões sobre a pessoa, inclusive os de outros prestadores. Ficam excluídas as anotações de psicoterapia e o material reunido para processos judiciais."
  steps:
    - Documente quais sistemas compõem seu conjunto de registros.
attorney-request:
  questions:
    - O que a HIPAA exige quando o advogado de um paciente pede os registros?
  answer: "A carta de um advogado, sozinha, não basta segundo a HIPAA: é preciso a autorização assinada do paciente, sua instrução assinada com base no direito de acesso ou uma ordem legal válida. O limite de taxa baseado em custos da HIPAA vale para as cópias do próprio paciente; a lei estadual em geral rege a cobrança no pedido de um advogado."
  steps:
    - Peça uma autorização assinada e consulte a tabela de taxas do seu estado.
ba-own-use:
  questions:
    - Um parceiro de negócios pode usar PHI para treinar IA ou melhorar seu produto?
  answer: Pela HIPAA, o parceiro de negócios só pode usar PHI conforme seu contrato permita ou a lei exija, e não tem direito geral de usá-las em seus próprios produtos. O caminho usual é a permissão contratual para desidentificar antes os dados.
  steps:
    - Leia os usos permitidos em cada contrato antes de começar.
conduit:
  questions:
    - O que é a exceção de mero transmissor (conduit) da HIPAA?
  answer: As orientações do HHS tratam os serviços que apenas transportam PHI, como correios, entregadores e provedores de internet, como meros transmissores, que não precisam de contrato de parceiro de negócios da HIPAA. Um serviço que armazena as informações de modo mais que transitório não é mero transmissor.
  steps:
    - Verifique se o serviço guarda cópias de mensagens ou arquivos.
incidental-what:
  questions:
    - O que é uma divulgação incidental segundo a HIPAA?
  answer: Divulgação incidental é um efeito secundário limitado de um uso permitido, como um nome ouvido por acaso ou visto de relance em um prontuário. A HIPAA só a permite se você aplicar salvaguardas razoáveis e a regra do mínimo necessário, por exemplo mantendo os prontuários vigiados e fora do alcance de visitantes.
  steps:
    - Verifique o que os visitantes conseguem ver, ouvir e alcançar.
names-only:
  questions:
    - A lista de nomes de pacientes de um prestador coberto é PHI mesmo sem diagnóstico?
  answer: Nomes e contatos de pacientes mantidos por um prestador coberto são PHI segundo a HIPAA, porque identificam as pessoas como tendo recebido atendimento. Não é preciso haver diagnóstico.
  steps:
    - Proteja as listas de contatos e as agendas como o restante do prontuário.
npp-delivery:
  questions:
    - Quando devemos entregar o aviso de práticas de privacidade da HIPAA?
  answer: Pela HIPAA, o prestador que atende pacientes diretamente entrega seu aviso até o primeiro atendimento, afixa-o no local, publica-o no site e o fornece mediante pedido. Não há reemissão anual; os planos de saúde lembram os beneficiários a cada três anos.
  steps:
    - Verifique se as versões afixada e on-line estão atualizadas.
personal-devices:
  questions:
    - Os funcionários podem usar celulares ou notebooks pessoais para PHI segundo a HIPAA?
  answer: A HIPAA não proíbe dispositivos pessoais, mas eles devem estar cobertos pela sua análise de riscos e pelas suas salvaguardas. As medidas usuais são criptografia, bloqueio de tela, apagamento remoto e manter PHI fora de aplicativos pessoais e backups de fotos.
  steps:
    - Adote uma política de dispositivos pessoais e cadastre cada dispositivo.
restrict-treatment-sharing:
  questions:
    - Um paciente pode nos impedir de compartilhar registros para tratamento ou cobrança segundo a HIPAA?
  answer: Pela HIPAA, os pacientes podem pedir que você restrinja o compartilhamento para tratamento ou pagamento; você pode recusar, mas fica vinculado se concordar, exceto em atendimento de emergência. Se solicitado, você não pode informar ao plano de saúde um atendimento pago integralmente do próprio bolso, salvo se a lei exigir a divulgação.
  steps:
    - Registre o pedido e sua decisão e sinalize-o à equipe de faturamento.
service-firms:
  questions:
    - Empresas externas de TI, faturamento, fragmentação de documentos ou advocacia que lidam com nossas PHI precisam de BAA?
  answer: A empresa externa cujo trabalho para você envolve receber, guardar ou enviar PHI é parceira de negócios segundo a HIPAA e precisa de contrato. Isso inclui serviços de suporte de TI, faturamento, fragmentação e atendimento telefônico, advogados e contadores.
  steps:
    - Percorra sua lista de fornecedores e marque quem lida com PHI.
tell-employer:
  questions:
    - Um prestador pode fornecer PHI ao empregador do paciente segundo a HIPAA?
  answer: A HIPAA em geral exige autorização escrita do paciente antes que o prestador informe qualquer coisa ao empregador. As principais exceções são as divulgações exigidas por lei, o seguro de acidentes de trabalho e certas conclusões sobre lesões ou vigilância no trabalho obtidas a pedido do empregador.
  steps:
    - Peça ao empregador que obtenha uma autorização assinada.
