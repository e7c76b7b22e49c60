"Section 302":
  elements:
    - ["Certificação", "O CEO e o CFO revisam e certificam cada relatório trimestral e anual."]
    - ["Controles de divulgação avaliados", "A gestão avalia trimestralmente os controles e procedimentos de divulgação."]
    - ["Deficiências e fraudes reveladas", "As deficiências significativas e qualquer fraude que envolva a gestão são comunicadas aos auditores e ao comitê de auditoria."]
  fix: "Faça uma avaliação trimestral dos controles, com subcertificações, antes de os dirigentes assinarem."
  evidence: ["Certificações assinadas", "Atas do comitê de divulgação"]
"Section 404":
  elements:
    - ["Responsabilidade da gestão", "A gestão é responsável por estabelecer e manter um controle interno adequado sobre o relato financeiro."]
    - ["Avaliação anual", "A gestão testa os controles-chave e avalia a sua eficácia na data de encerramento de cada exercício, usando [estrutura de referência]."]
  fix: "Delimite as contas significativas, teste os seus controles-chave e conclua no fim do exercício."
  evidence: ["Matriz de riscos e controles com os resultados dos testes", "Relatório da gestão e eventual atestação"]
"Section 409":
  elements:
    - ["Eventos relevantes divulgados", "Os eventos relevantes são levados de imediato a [função] e divulgados ao público dentro do prazo da SEC."]
  fix: "Liste os eventos sujeitos a divulgação e designe quem decide sobre a materialidade."
  evidence: ["Procedimento de escalonamento", "Documentos apresentados, com as datas dos eventos"]
"Section 802":
  elements:
    - ["Sem destruição nem falsificação", "Os registros não podem ser alterados nem destruídos quando há uma investigação em curso ou previsível, e uma ordem de preservação legal suspende a eliminação."]
    - ["Registros de auditoria conservados", "Os registros de auditoria e os registros financeiros de suporte são conservados durante [período]."]
  fix: "Adote um procedimento de preservação legal que prevaleça sobre o apagamento automático."
  evidence: ["Tabela de conservação", "Avisos de preservação legal"]
"Section 806":
  elements:
    - ["Sem retaliação", "Proibimos a retaliação contra quem denuncie suspeitas de fraude ou colabore numa investigação."]
    - ["Vias de denúncia", "As preocupações podem ser comunicadas a um superior, por [linha de denúncias] ou diretamente a um órgão governamental."]
  fix: "Proíba a retaliação por escrito e revise qualquer medida desfavorável contra um denunciante."
  evidence: ["Política de não retaliação", "Registros dos casos"]
"Section 906":
  elements:
    - ["Declaração escrita", "Com cada relatório periódico, o CEO e o CFO assinam uma declaração de que ele cumpre o Exchange Act e apresenta fielmente os nossos resultados."]
  fix: "Acrescente a declaração e a revisão que a sustenta à lista de verificação da entrega dos relatórios."
  evidence: ["Declarações assinadas", "Documentação de suporte revisada antes da assinatura"]
"COSO-1":
  elements:
    - ["Código de ética", "Conselheiros, dirigentes e trabalhadores confirmam a adesão ao nosso código de ética a cada [intervalo], e as infrações são investigadas."]
  fix: "Recolha confirmações anuais de adesão ao código, começando pelos líderes da área financeira."
  evidence: ["Confirmações de adesão ao código", "Registros das infrações tratadas"]
"COSO-2":
  elements:
    - ["Supervisão pelo comitê de auditoria", "Um comitê de auditoria independente supervisiona o relato financeiro e o controle interno e reúne-se a cada [intervalo]."]
  fix: "Peça ao comitê de auditoria que revise os controles trimestralmente, com tempo a sós com os auditores."
  evidence: ["Regimento do comitê", "Atas e declarações de independência"]
"COSO-3":
  elements:
    - ["Autoridade definida", "Uma delegação de poderes define as linhas de reporte e quem pode aprovar que transações."]
  fix: "Publique os limites de aprovação e ajuste a eles as configurações dos sistemas."
  evidence: ["Matriz de delegação", "Organograma"]
"COSO-4":
  elements:
    - ["Pessoal qualificado", "As funções financeiras e de controle têm qualificações definidas, formação contínua e planos de sucessão."]
  fix: "Compare as competências da equipa financeira com as suas áreas contábeis complexas e supra as lacunas."
  evidence: ["Requisitos das funções", "Registros de formação"]
"COSO-5":
  elements:
    - ["Responsáveis prestam contas", "Cada controle tem um responsável designado, cuja avaliação de desempenho abrange a execução desse controle."]
  fix: "Designe um responsável para cada controle-chave e inclua o controle nos objetivos dele."
  evidence: ["Lista de responsáveis", "Critérios de avaliação e de bônus"]
"COSO-6":
  elements:
    - ["Materialidade e âmbito", "Todos os anos fixamos a materialidade e identificamos as contas, divulgações e asserções significativas."]
  fix: "Fixe primeiro a materialidade e derive dela o âmbito."
  evidence: ["Memorando de materialidade", "Análise de delimitação do âmbito"]
"COSO-7":
  elements:
    - ["Riscos de distorção avaliados", "Avaliamos os riscos de distorção relevante em cada processo significativo a cada [intervalo]."]
  fix: "Percorra cada processo passo a passo e registre o que pode dar errado."
  evidence: ["Avaliação de riscos", "Narrativas dos processos"]
"COSO-8":
  elements:
    - ["Risco de fraude avaliado", "A cada [intervalo], é feita uma avaliação do risco de fraude, que abrange a possibilidade de a gestão se sobrepor aos controles."]
  fix: "Liste os esquemas de fraude plausíveis e associe um controle a cada um."
  evidence: ["Avaliação do risco de fraude", "Controles associados aos esquemas"]
"COSO-9":
  elements:
    - ["Mudanças avaliadas", "Avaliamos trimestralmente como as mudanças de negócio, de sistemas e contábeis afetam os nossos controles."]
  fix: "Acrescente à certificação trimestral uma pergunta sobre mudanças."
  evidence: ["Avaliações trimestrais de mudanças", "Descrições de controles atualizadas"]
"COSO-10":
  elements:
    - ["Controles-chave", "Os lançamentos contábeis e os pagamentos são aprovados, e as contas são conciliadas e revisadas a cada [intervalo]."]
    - ["Funções separadas", "Ninguém pode, sozinho, iniciar, aprovar e registrar a mesma transação."]
  fix: "Associe cada risco a um controle-chave, com preparador e revisor distintos."
  evidence: ["Matriz de riscos e controles", "Conciliações assinadas"]
"COSO-11":
  elements:
    - ["Controles de TI no âmbito", "Os controles gerais de TI sobre acessos, alterações e operações aplicam-se a todos os sistemas com relevância financeira."]
  fix: "Liste os sistemas por trás dos controles-chave e aplique controles gerais a cada um."
  evidence: ["Lista dos sistemas do âmbito", "Matriz de controles de TI"]
"COSO-12":
  elements:
    - ["Procedimentos documentados", "As políticas contábeis e os procedimentos de controle indicam quem faz o quê e quando, e são revisados a cada [intervalo]."]
  fix: "Documente o responsável, a frequência e as evidências de cada controle."
  evidence: ["Manual de contabilidade", "Narrativas com datas de revisão"]
"COSO-13":
  elements:
    - ["Relatórios validados", "Os relatórios e as planilhas usados nos controles são verificados quanto à completude e à exatidão."]
  fix: "Guarde os parâmetros e uma conferência com a fonte de cada relatório usado num controle."
  evidence: ["Lista de relatórios-chave", "Parâmetros e conferências guardados"]
"COSO-14":
  elements:
    - ["Deveres e canais comunicados", "As responsabilidades de controle são comunicadas ao pessoal, que pode expor preocupações confidencialmente por [canal]."]
  fix: "Oriente anualmente os responsáveis pelos controles e divulgue a linha de denúncias."
  evidence: ["Sessões informativas para os responsáveis pelos controles", "Relatórios da linha de denúncias"]
"COSO-15":
  elements:
    - ["Canais externos", "[Função] trata da comunicação com auditores, reguladores e investidores e transmite as preocupações externas ao comitê de auditoria."]
  fix: "Encaminhe ao comitê de auditoria as reclamações externas e as cartas dos reguladores."
  evidence: ["Registro de correspondência", "Canal público de denúncias"]
"COSO-16":
  elements:
    - ["Controles testados", "[Auditoria interna] testa o desenho e o funcionamento dos controles-chave a cada [intervalo]."]
  fix: "Teste os controles-chave a tempo de corrigi-los e testá-los de novo antes do fim do exercício."
  evidence: ["Plano de testes", "Papéis de trabalho dos testes"]
"COSO-17":
  elements:
    - ["Deficiências classificadas e corrigidas", "As deficiências são classificadas por gravidade, comunicadas ao comitê de auditoria e acompanhadas até serem corrigidas e testadas de novo."]
  fix: "Classifique cada deficiência isoladamente e em conjunto com as outras e depois teste a correção."
  evidence: ["Registro de deficiências", "Resultados dos novos testes"]
"ITGC-1":
  elements:
    - ["Acesso aprovado", "O acesso aos sistemas financeiros só é concedido mediante pedido documentado e aprovado por [responsável]."]
  fix: "Exija que o responsável aprove os perfis concretos antes da configuração."
  evidence: ["Aprovações de uma amostra de usuários", "Perfis concedidos comparados com os perfis pedidos"]
"ITGC-2":
  elements:
    - ["Acessos de quem sai removidos", "O acesso é removido no prazo de [tempo] após o fim do vínculo ou a transferência."]
    - ["Revisão periódica", "Os responsáveis revisam os acessos dos usuários a cada [intervalo] e confirmam que as remoções são feitas."]
  fix: "Compare as saídas registradas pelo RH com as contas ativas e revise os acessos periodicamente."
  evidence: ["Lista de saídas com as datas de desativação", "Revisões concluídas"]
"ITGC-3":
  elements:
    - ["Acesso privilegiado limitado", "O acesso de administrador é restrito ao pessoal de TI autorizado, e o seu uso é registrado e revisado."]
    - ["Conflitos prevenidos", "Os perfis dos sistemas são verificados quanto a conflitos de segregação de funções."]
  fix: "Retire os direitos de administração de quem lança transações."
  evidence: ["Listas de administradores", "Relatórios de conflitos"]
"ITGC-4":
  elements:
    - ["Autenticação imposta", "Os sistemas financeiros exigem um ID único e impõem as nossas configurações de senha e de autenticação multifator."]
  fix: "Coloque os sistemas financeiros atrás de um login único (SSO) e guarde as credenciais compartilhadas num cofre."
  evidence: ["Configurações de cada sistema", "Lista de contas genéricas"]
"ITGC-5":
  elements:
    - ["Alterações controladas", "As alterações nos sistemas financeiros são documentadas, testadas e aprovadas antes da entrada em produção."]
    - ["Alterações de emergência", "As alterações de emergência são aprovadas a posteriori no prazo de [tempo]."]
  fix: "Ligue cada alteração em produção a um ticket com evidência de teste e aprovação."
  evidence: ["Lista de alterações gerada pelo sistema", "Testes e aprovações das amostras"]
"ITGC-6":
  elements:
    - ["Implantação separada", "Os desenvolvedores não podem implantar as próprias alterações na produção, que é separada do desenvolvimento e dos testes."]
  fix: "Imponha no pipeline a aprovação de uma segunda pessoa e retire o acesso de escrita dos desenvolvedores."
  evidence: ["Listas de quem implanta e de quem desenvolve", "Configurações do pipeline"]
"ITGC-7":
  elements:
    - ["Implementação controlada", "Os novos sistemas são testados e aprovados antes da entrada em produção, e os dados convertidos são conciliados com a origem."]
  fix: "Concilie os saldos e as contagens de registros antes da transição."
  evidence: ["Aprovação da entrada em produção", "Conciliações da conversão"]
  onlyIf: "um sistema financeiro está em implementação ou em substituição"
"ITGC-8":
  elements:
    - ["Tarefas monitorizadas", "As tarefas agendadas e as interfaces são monitorizadas, e as falhas são registradas em tickets e resolvidas."]
  fix: "Gere alertas para as falhas de tarefas financeiras e registre cada resolução."
  evidence: ["Logs das tarefas", "Tickets das falhas"]
"ITGC-9":
  elements:
    - ["Backups e restaurações", "É feito backup dos dados financeiros a cada [intervalo], e a restauração é testada a cada [intervalo]."]
  fix: "Monitorize os backups do livro-razão e teste uma restauração todos os anos."
  evidence: ["Logs de backup", "Teste de restauração"]
"ITGC-10":
  elements:
    - ["Relatórios dos prestadores revisados", "Todos os anos revisamos os relatórios SOC 1 dos prestadores, avaliamos as exceções e associamos os controles da entidade usuária aos nossos."]
  fix: "Revise o relatório de cada prestador e atribua responsáveis aos controles que cabem ao cliente."
  evidence: ["Revisões dos relatórios", "Cartas de cobertura do período intermediário (bridge letters)"]
  onlyIf: "um prestador de serviços hospeda ou processa dados financeiros"
