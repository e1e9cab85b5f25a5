<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="2,2,3,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="1" name="keep" type="Parameter" version="opset1"><data shape="2,1,1,3" element_type="boolean"/><output><port id="0" precision="BOOL" names="keep"><dim>2</dim><dim>1</dim><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="2" name="q" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="q"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="3" name="k" type="Tanh" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="k"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="4" name="v" type="Negative" version="opset1"><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></input><output><port id="1" precision="FP32" names="v"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="5" name="zero" type="Const" version="opset1"><data element_type="f32" shape="" offset="0" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="6" name="hidden" type="Const" version="opset1"><data element_type="f32" shape="" offset="8" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="7" name="mask" type="Select" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="BOOL"><dim>2</dim><dim>1</dim><dim>1</dim><dim>3</dim></port><port id="1" precision="FP32"></port><port id="2" precision="FP32"></port></input><output><port id="3" precision="FP32" names="mask"><dim>2</dim><dim>1</dim><dim>1</dim><dim>3</dim></port></output></layer>
<layer id="8" name="y/Const_1" type="Const" version="opset1"><data element_type="f32" shape="" offset="16" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="9" name="y" type="ScaledDotProductAttention" version="opset13"><data causal="false"/><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port><port id="2" precision="FP32"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port><port id="3" precision="FP32"><dim>2</dim><dim>1</dim><dim>1</dim><dim>3</dim></port><port id="4" precision="FP32"></port></input><output><port id="5" precision="FP32" names="y"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="10" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>2</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="7" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="2"/>
<edge from-layer="2" from-port="1" to-layer="9" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="9" to-port="1"/>
<edge from-layer="4" from-port="1" to-layer="9" to-port="2"/>
<edge from-layer="7" from-port="3" to-layer="9" to-port="3"/>
<edge from-layer="8" from-port="0" to-layer="9" to-port="4"/>
<edge from-layer="9" from-port="5" to-layer="10" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
